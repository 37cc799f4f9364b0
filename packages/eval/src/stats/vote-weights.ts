import { Matrix, solve } from "ml-matrix";

/** One of a question's distinct answers. */
export interface VotedAnswer {
  /** How many votes each voter gave it. */
  votes: readonly number[];
  correct: boolean;
}

/** The precision of a prior that all weights are alike, so that a few questions cannot set them far apart. */
const PULL_TO_EQUAL = 4;
/** Keeps the fit finite when the majority is always right. */
const PULL_TO_ZERO = 0.1;
const MAX_STEPS = 30;
const LEAST_WEIGHT = 0.05;

function sharesOf(answers: readonly VotedAnswer[], weights: readonly number[]): number[] {
  const scores = answers.map(({ votes }) =>
    votes.reduce((sum, count, voter) => sum + count * (weights[voter] ?? 0), 0),
  );
  const odds = scores.map((score) => Math.exp(score - Math.max(...scores)));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / total);
}

function meanVotes(answers: readonly VotedAnswer[], shares: readonly number[], voters: number): number[] {
  return Array.from({ length: voters }, (_, voter) =>
    answers.reduce((sum, { votes }, index) => sum + (votes[voter] ?? 0) * (shares[index] ?? 0), 0),
  );
}

function newtonStep(questions: readonly (readonly VotedAnswer[])[], weights: readonly number[]): number[] {
  const voters = weights.length;
  const curvature = Matrix.eye(voters, voters, PULL_TO_EQUAL + PULL_TO_ZERO).sub(PULL_TO_EQUAL / voters);
  const gradient = curvature.mmul(Matrix.columnVector(weights)).neg();
  for (const answers of questions) {
    const shares = sharesOf(answers, weights);
    const right = answers.filter(({ correct }) => correct);
    const expected = meanVotes(answers, shares, voters);
    meanVotes(right, sharesOf(right, weights), voters).forEach((observed, voter) =>
      gradient.set(voter, 0, gradient.get(voter, 0) + observed - (expected[voter] ?? 0)),
    );
    answers.forEach(({ votes }, index) => {
      const off = expected.map((mean, voter) => (votes[voter] ?? 0) - mean);
      off.forEach((a, i) =>
        off.forEach((b, j) => curvature.set(i, j, curvature.get(i, j) + (shares[index] ?? 0) * a * b)),
      );
    });
  }
  return solve(curvature, gradient).to1DArray();
}

/**
 * Fits a weight for each voter by conditional logistic regression: an answer's chance of being the right one grows with
 * the weight behind it. Voters that err together share their weight. The heaviest gets 1.
 */
export function fitWeights(questions: readonly (readonly VotedAnswer[])[]): number[] {
  const contested = questions.filter((answers) => new Set(answers.map(({ correct }) => correct)).size > 1);
  let weights = Array.from(questions.flat()[0]?.votes ?? [], () => 0);
  for (let steps = 0; steps < MAX_STEPS && contested.length > 0; steps++) {
    const step = newtonStep(contested, weights);
    const longest = Math.max(...step.map(Math.abs));
    weights = weights.map((weight, voter) => weight + (step[voter] ?? 0) / Math.max(1, longest));
    if (longest < 0.001) break;
  }
  const heaviest = Math.max(...weights);
  return weights.map((weight) => (heaviest > 0 ? Math.max(LEAST_WEIGHT, Number((weight / heaviest).toFixed(2))) : 1));
}
