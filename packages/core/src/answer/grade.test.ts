import { expect, test } from "vitest";
import { gradeReply } from "./index.js";

test.each([
  ["Oslo", ["Christiania", "Oslo"]],
  ["5!", "5!"],
  ["what dreams are made of", "What dreams are made of"],
  ["The capital of Norway is Oslo. It lies on a fjord.", "Oslo"],
  ["Answer: It was written by J. R. R. Tolkien.", "JRR Tolkien"],
  ["The border runs between Sweden and Norway.", "Norway and Sweden"],
  ["A cube has six faces. Each is a square.", "6"],
  ["The bridge opened on May 27, 1937. It is red.", "1937"],
  ["It is 1/2.", "So we get $\\boxed{\\frac{1}{2}}$."],
])("accepts %j for %j", (reply, gold) => {
  expect(gradeReply(reply, gold)).toBe(true);
});

test.each([
  ["", ""],
  ["Oslo", []],
  ["green tea", "green"],
  ["New York", "York"],
  ["The city is New York.", "York"],
  ["The verdict is not guilty.", "guilty"],
  ["It is Bergen rather than Oslo.", "Oslo"],
  ["It is Oslo or Bergen.", "Oslo"],
  ["It is Oslo or Bergen.", "Bergen"],
  ["Oslo is not the one. It is Bergen.", "Oslo"],
  ["I do not think it is Oslo.", "Oslo"],
  ["Oslo is the largest. Bergen is the wettest. So it is Bergen.", "Oslo"],
  ["Alice starts with the ball. She passes it on. Bob has the ball now.", "Alice"],
  ["Oslo is tempting.\nAnswer: Bergen", "Oslo"],
  ["ant bee cat dog elk fox gnu hen", "ant bee cat"],
  ["Tom starts with 5 apples. He eats some. He has 3 left.", "5"],
  ["Tom starts with 5 apples. He eats 2 and keeps 3.", "5"],
  ["A magnet is needed.", "A"],
  ["There is no doubt that it is.", "no"],
  ["The output is 'ABC'.", "'abc'"],
  ["The language is C++.", "C"],
])("rejects %j for %j", (reply, gold) => {
  expect(gradeReply(reply, gold)).toBe(false);
});

// Each reply, the golds that it gives, and golds that it does not.
const KINDS: Record<string, [reply: string, right: string[], wrong: string[]][]> = {
  "dates in prose": [
    [
      "The bridge opened to traffic on May 27, 1937.",
      ["May 27, 1937", "1937-05-27", "May 1937", "27 May"],
      ["May 28, 1937", "27"],
    ],
    [
      "The treaty was signed on 7 February 1992, in Maastricht.",
      ["7 February 1992"],
      ["17 February 1992", "7 February 1993"],
    ],
    [
      "The dam was finished on March 1st, 1936. It took five years and 21,000 workers.",
      ["1 March 1936"],
      ["1 May 1936"],
    ],
    ["It was launched on the 4th of October 1957 from Baikonur, and fell 3 months later.", ["October 4, 1957"], []],
    ["The wall fell on Thursday, Nov. 9, 1989, after 28 years.", ["9 November 1989", "1989"], ["November 1988"]],
    ["Answer: It shipped on 2021-03-04 in 12 countries.", ["March 4, 2021"], ["April 3, 2021"]],
    ["It opened on June 2, 1953, not on June 3, 1953.", ["2 June 1953"], ["3 June 1953"]],
    ["It was either 2 June 1953 or 3 June 1953.", [], ["2 June 1953", "3 June 1953"]],
    ["The war ended on 2 September 1945. Fighting had stopped on 15 August.", ["September 2, 1945"], []],
    ["Today is 3 May 2020. The date tomorrow is 4 May 2020.", ["4 May 2020"], ["3 May 2020"]],
    ["It opened in 1937.", ["1937"], ["May 27, 1937"]],
    ["Today is 3 May 2020. A week has seven days. So it will be 10 May 2020.", ["10 May 2020"], ["3 May 2020"]],
  ],
  "a number followed by other numbers": [
    ["The series has 62 episodes. However, a few were cut for broadcast in 2014.", ["62", "62 episodes"], ["6", "26"]],
    ["The tower has 102 floors and 73 lifts. It is 381 metres tall.", ["102"], ["10"]],
    ["An adult has 206 bones. A baby is born with about 270, which fuse over time.", ["206"], []],
    ["There are 88 keys on a piano: 52 white and 36 black.", ["88"], []],
    ["A team has eleven players. Up to 5 substitutes may come on.", ["11"], ["5"]],
    ["The Senate has 100 members. The House has 435.", ["100"], []],
    ["There are 27 amendments. The first 10 were ratified in 1791.", ["27"], ["10"]],
    ["She won 3 of her 45 races.", ["3"], []],
    ["In 2019, 62 episodes aired over 5 seasons.", ["62"], []],
    ["The book has 1200 pages. It came out in 1869.", ["1,200"], []],
    ["It has more than 62 episodes. It ran for 5 years.", [], ["62"]],
    ["It does not have 62 episodes. It has 60.", ["60"], ["62"]],
    ["Answer: The series has 62 episodes, shown from 2008 to 2013.", ["62"], []],
  ],
  "a restated question": [
    ["When did the line open: The line opened on January 10, 1863.", ["January 10, 1863"], []],
    ["How many moons does Mars have? Mars has two moons, found in 1877.", ["2"], []],
    ["How many of the 50 states border Mexico: 4 states border it.", ["4"], ["50"]],
    ["The planet that does not have a moon is Venus.", ["Venus"], []],
    ["Was it built in 1850? It was built in 1863.", ["1863"], ["1850"]],
    ["Which city replaced Rio as the capital: Brasília replaced it.", ["Brasilia"], ["Rio"]],
  ],
  "other scripts": [
    ["Answer: 14个", ["14"], ["1", "14只"]],
    ["Answer: 14 Äpfel", ["14"], ["14 Birnen"]],
    ["Answer: 14 яблок", ["14"], []],
    ["Answer: 14 सेब", ["14"], []],
    ["Answer: 14개", ["14"], []],
    ["Answer: ১৪", ["14", "१४", "๑๔"], ["41"]],
    ["Answer: ٣٫٥", ["3.5"], ["35"]],
    ["仓库里一共有14箱。", ["14"], ["4"]],
    ["Answer: 2020年3月4日", ["March 4, 2020"], []],
    ["Столица России — Москва.", ["Москва"], ["Моск"]],
    ...["14万", "14亿元", "14 Millionen", "14 millones", "14 тысяч", "14 लाख"].map(
      (amount): [string, string[], string[]] => [`Answer: ${amount}`, [], ["14"]],
    ),
  ],
  "spellings of a name": [
    ["It was proved by Carl Friedrich Gauss.", ["Gauss", "Carl Gauss"], ["Gauss Carl"]],
    ["They met in a nightclub.", ["Night clubs"], ["club"]],
    ["It is held every 10 years.", ["Every ten years"], ["Every two years"]],
    ["The planet is Mercury.", ["Mercury (planet)"], []],
    ["The verdict was that he is not guilty.", [], ["is guilty"]],
  ],
};

test.each(Object.entries(KINDS).flatMap(([kind, rows]) => rows.map((row) => [kind, ...row] as const)))(
  "%s: %j",
  (_, reply, right, wrong) => {
    expect([...right, ...wrong].filter((gold) => gradeReply(reply, gold))).toEqual(right);
  },
);
