import type { Draft } from "@tl/core";

/** One whole answer. Its children are rewrites of it. */
export interface Node {
  id: string;
  draft: Draft;
  parent?: Node;
  children: Node[];
  /** Each score that it was given, from 0 to 1. */
  rewards: number[];
  visits: number;
  /** What the caller's verifier said of the answer. */
  passed?: boolean;
}

/** An unknown score is no evidence either way, so it ranks between the good and the bad. */
const UNKNOWN = 0.5;

/** Halfway between the worst score and the mean, so that one kind score cannot carry an answer. */
export function quality({ rewards }: Node): number {
  if (rewards.length === 0) return UNKNOWN;
  return (Math.min(...rewards) + rewards.reduce((sum, reward) => sum + reward) / rewards.length) / 2;
}

/** The paper's Q after backpropagation: an answer is also worth what its best rewrite is. */
function value(node: Node): number {
  return node.children.length === 0 ? quality(node) : (quality(node) + Math.max(...node.children.map(value))) / 2;
}

/** The first of those that measure most. */
function top(nodes: readonly Node[], measure: (node: Node) => number): Node {
  return nodes.reduce((best, node) => (measure(node) > measure(best) ? node : best));
}

/** The node to rewrite next, by its upper confidence bound (UCT). One with enough children and a better one is left alone. */
export function select(nodes: readonly Node[], branches: number, exploration: number): Node {
  const open = nodes.filter(
    (node) => node.children.length < branches || node.children.every((child) => value(child) <= value(node)),
  );
  return top(open, (node) => {
    const { visits } = node.parent ?? node;
    return value(node) + exploration * Math.sqrt((Math.log(visits) + 1) / node.visits);
  });
}

/** By the verifier, then by score. Among equals the later one leads, as it has had more work. */
export function best(nodes: readonly Node[]): Node {
  return top(nodes.toReversed(), (node) => (node.passed === undefined ? quality(node) : node.passed ? 2 : -1));
}
