import { describe, expect, test } from "vitest";
import { extractAnswer, stripThinking } from "./index.js";

describe("extractAnswer", () => {
  test.each([
    ["**Answer: 42**", "42"],
    ["**Final answer**: ***42***.", "42"],
    ["The answer is: 42. It follows from the table.", "42"],
    ["ANSWER = 42", "42"],
    ["## Answer\n\n$$\n42\n$$\n\nDone.", "42"],
    ["Answer:\n```python\n[1, 2]\n```", "[1, 2]"],
    ["Answer: [1,\n 2]", "[1,\n 2]"],
    ["Answer:\n- red\n- blue\n\nThat is all.", "- red\n- blue"],
    ["Answer: (1+2+3)*4 = 24", "(1+2+3)*4 = 24"],
    ["Answer: 2**3 + 2**4", "2**3 + 2**4"],
    ["Answer: __init__", "__init__"],
    ["Answer: 'Hi. There.'", "'Hi. There.'"],
    ["Answer: 'hi!'", "'hi!'"],
    ["Answer: 'a(b'", "'a(b'"],
    ["Answer: ) ] }", ") ] }"],
    ["Answer: J. K. Rowling.", "J. K. Rowling"],
    ["Answer: 4:30 p.m.", "4:30 p.m."],
    ["Answer: -5", "-5"],
    ["Answer: <42>", "42"],
    ["Answer: 3. Or maybe 4.", "3. Or maybe 4"],
    ["Answer: 7\n\nA common wrong answer is 5.", "7"],
    ["Answer: 18\n\nQ: And half of six?\nA: 3", "18"],
    ["About $\\boxed{5}$ million.", "5 million"],
    ["It is not \\boxed{5}.", "not 5"],
    ["Answer: $5!$", "5!"],
    ["Answer: Not enough information", "Not enough information"],
    ["Answer: 24\n\nI hope this answer is useful to you.", "24"],
    ["Answer: 24\n\nIf the answer is 25, the sum fails.", "24"],
    ["The answer is 24. This answer is correct.", "24"],
    ["Answer: 33. Wait, I miscounted, so the answer is 32.", "32"],
    ["Answer: Rome\nActually, the answer is Milan.", "Milan"],
    ["Answer: 7\n\nThe format was Answer: <your answer>", "7"],
    ["#### 1. Setup\nSome work.\n#### 12", "12"],
    ["So $\\boxed{2}$ or $\\boxed{3}$.", "2 or 3"],
    ["First \\boxed{2}, which doubles to \\boxed{4}.", "4"],
    ["\\boxed{\\{1, 2\\}}", "\\{1, 2\\}"],
    ["\\[ \\text{The answer is (G)} \\]", "(G)"],
    ['{"answer": 9007199254740993}', "9007199254740993"],
    ['{"answer": "7", "reasoning": "At first the answer is 6."}', "7"],
    ['{"reasoning": "He said "hi"\nand left", "answer": "\\frac{1}{2}",}', "\\frac{1}{2}"],
    ['{"answer": "say \\"hi\\""}', 'say "hi"'],
    ["{'final_answer': [1, 2]}", "[1, 2]"],
  ])("reads %j as %j", (reply, answer) => {
    expect(extractAnswer(reply)).toEqual({ answer, marked: true });
  });

  test.each([
    ["42", "42"],
    ["- 5", "- 5"],
    ["- red\n- blue", "- red\n- blue"],
    ["It comes to 9. Shall I show the steps?", "It comes to 9"],
    ["let it be", "let it be"],
    ["Check", "Check"],
    ["'One. Two.'", "'One. Two.'"],
    ['{"city": "Oslo"}', '{"city": "Oslo"}'],
    ["Yes. Both are mammals.", "Yes"],
    ["42\n\nSix sevens make it.", "42"],
    ["Add them up. The total is 54.\nHope this helps!", "The total is 54"],
    ["She sells 9 eggs and makes **$18** a day.", "$18"],
    ["Answer: 33\nWait, no. It is 32.", "It is 32"],
  ])("falls back from %j to %j", (reply, answer) => {
    expect(extractAnswer(reply)).toEqual({ answer, marked: false });
  });

  test.each([
    "",
    " \n",
    "Answer: 33\nLet me redo that.\nAnswer:",
    "So the answer is",
    "Answer: 12 +",
    "<answer>4",
    "Adding the two gives (3 + 4",
    "Here are the smaller questions:\n\n1. How many boxes are there?\n2. What does each box hold?",
    '{"reasoning": "Half of it is 12',
    '{"reasoning": "ok", "answer": "12',
    '{"answer": null}',
    '{"answer": ""}',
    "Answer: I don't know.",
    "I'm sorry, I can't help with that.",
    "It is impossible to determine the total from step 2.",
  ])("finds no answer in %j", (reply) => {
    expect(extractAnswer(reply)).toBeUndefined();
  });
});

describe("stripThinking", () => {
  test("separates every think block that comes before the text", () => {
    expect(stripThinking("<think>a</think>\n<THINKING>b</THINKING>One. Two.")).toEqual({
      text: "One. Two.",
      thinking: "a\n\nb",
      unfinished: false,
    });
  });

  test("takes everything before a lone closing tag as thinking", () => {
    expect(stripThinking("hm</think>\n13")).toEqual({ text: "13", thinking: "hm", unfinished: false });
  });

  test("reports a block that never closes", () => {
    expect(stripThinking("<think>hm")).toEqual({ text: "", thinking: "hm", unfinished: true });
  });

  test.each(["Use the `<think>` tag.", "```xml\n<reasoning>x</reasoning>\n```"])("leaves %j whole", (text) => {
    expect(stripThinking(text)).toEqual({ text, unfinished: false });
  });
});
