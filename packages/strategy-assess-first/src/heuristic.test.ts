import { expect, test } from "vitest";
import { looksHard } from "./heuristic.js";

test.each(["What model is my phone?", "Solve 2+2"])("does not fire on a mere keyword in %j", (question) => {
  expect(looksHard(question)).toBe(false);
});

test("fires on a word problem with no keyword", () => {
  expect(
    looksHard("A train leaves at 14:00 doing 80 km/h. Another leaves at 15:00 doing 100 km/h. When do they meet?"),
  ).toBe(true);
});

test("counts three questions at once as hard, and years as no quantities", () => {
  expect(looksHard("Where is it? Who owns it? Is it open?")).toBe(true);
  expect(looksHard("She ran in 1996, 2000 and 2004. How many medals did she win?")).toBe(false);
});

// Both lists were written after the patterns. Add to them freely, but do not fit a pattern to one of their questions.
const HARD = [
  "Could you design a booking system for a chain of clinics that keeps working offline?",
  "Prove that the product of two odd functions is even.",
  "Implement an LRU cache in Rust with constant-time eviction.",
  "What are the trade-offs between event sourcing and plain CRUD for a ledger?",
  "A tank fills in 6 hours by one pipe and 9 by another, and drains in 12. How long does it take with all open?",
  "Mia buys 4 pens at $1.20 and two pads at $3.50. How much change does she get from $20?",
  "Walk me through, step by step, how to move a live table to a new primary key.",
  "Write a 1,500-word essay on why the Hanseatic League declined.",
  "How would coastal farming change if the Gulf Stream weakened?",
  "Our worker leaks memory under load. Help me debug it.",
  "Analyse the likely effects of a four-day week on hospital staffing.",
  "Simulate a queue with two tellers and random arrivals, and report the mean wait.",
  "Why did the launch slip? Who knew first? What should change next time?",
  "Derive the escape velocity from the conservation of energy.",
  "Explain in detail how a generational garbage collector handles old-to-young pointers.",
  "Knights never lie and knaves always do. Al says Bo is a knave; Bo says they are alike. Who is what?",
  "How many ways can eight rooks stand on a chessboard with none attacking and none on the diagonal?",
  "Should we shard Postgres or move to a distributed database, given our write-heavy load?",
  "I need you to write a parser for INI files that keeps comments.",
  "Find all integers n for which n squared plus one divides n plus seven.",
];

const EASY = [
  "Who designed the Sydney Opera House?",
  "What does API stand for?",
  "Which algorithm does git use for hashes?",
  "What proof is standard vodka?",
  "Is the Model 3 electric?",
  "What is 15% of 80?",
  "How many days are there in a leap year?",
  "Translate 'good morning' into Welsh.",
  "Write hello in French.",
  "Who won the World Cup in 1966, 1970 and 1974?",
  "Convert 5 miles to kilometres.",
  "What is the plural of analysis?",
  "Who wrote the essay A Modest Proposal?",
  "What is a flight simulator?",
  "Name a programming language that starts with R.",
  "What's the weather forecast for Oslo?",
  "How do I create a folder on a Mac?",
  "Thanks, that solved it!",
  "When did architecture become an Olympic event?",
  "How do I prove my address to a bank?",
];

test("fires on at least three in four hard questions that it was not written from", () => {
  const missed = HARD.filter((question) => !looksHard(question));
  expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(HARD.length / 4);
});

test("fires on at most one in twenty easy questions that use the same words", () => {
  const fired = EASY.filter(looksHard);
  expect(fired.length, fired.join("\n")).toBeLessThanOrEqual(EASY.length / 20);
});

test("reads a question the same in any case, spacing or line ending", () => {
  const retyped = HARD.map(
    (question) => `\uFEFF  ${question.toUpperCase().replaceAll(" ", "  ").replaceAll(".  ", ".\r\n")}\r\n`,
  );
  expect(retyped.map(looksHard)).toEqual(HARD.map(looksHard));
});
