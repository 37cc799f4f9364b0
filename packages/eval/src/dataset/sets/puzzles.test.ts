import { expect, test } from "vitest";
import { puzzles } from "./puzzles.js";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const count = (items, holds) => items.filter(holds).length;
const first = (holds) => range(1, 1000).find(holds);
const product = (...lists) => lists.reduce((all, list) => all.flatMap((a) => list.map((b) => [...a, b])), [[]]);
const tuples = (list, size) => product(...Array(size).fill(list));
const orders = (items) =>
  items.length === 0 ? [[]] : items.flatMap((item, i) => orders(items.toSpliced(i, 1)).map((o) => [item, ...o]));
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
const chance = (cases, holds) => {
  const hits = count(cases, holds);
  return `${hits / gcd(hits, cases.length)}/${cases.length / gcd(hits, cases.length)}`;
};
const digits = (n) => [...String(n)].map(Number);
const divisors = (n) => range(1, n).filter((d) => n % d === 0);

const eat = (full, empty) => (full === 0 ? 0 : full + eat(Math.floor((full + empty) / 4), (full + empty) % 4));
const climbs = (n) => (n <= 0 ? Number(n === 0) : climbs(n - 1) + climbs(n - 3));
const routes = (x, y) =>
  x < 0 || y < 0 || (x === 2 && y === 2) ? 0 : x + y === 0 ? 1 : routes(x - 1, y) + routes(x, y - 1);
const lastLeft = (ring) =>
  ring.length === 1 ? ring[0] : lastLeft(range(3, ring.length + 1).map((i) => ring[i % ring.length]));
const stepsToOne = (n) => (n === 1 ? 0 : 1 + stepsToOne(n % 2 ? 3 * n + 1 : n / 2));
const pours = ([a, b]) => {
  const [right, left] = [Math.min(a, 9 - b), Math.min(b, 4 - a)];
  return [
    [4, b],
    [a, 9],
    [0, b],
    [a, 0],
    [a - right, b + right],
    [a + left, b - left],
  ];
};
const movesToSix = (states) =>
  states.some((s) => s.includes(6))
    ? 0
    : 1 + movesToSix([...new Map(states.flatMap(pours).map((s) => [String(s), s])).values()]);
const only = (items) => (items.length === 1 ? items[0] : `${items.length} solutions`);

const solutions = {
  ferry: 40 + 4 * 35 + 3 * 10,
  overtake: first((km) => km / 12 === km / 30 + 3),
  "round-trip": 240 / (120 / 24 + 120 / 40),
  cistern: 60 / (60 / 20 + 60 / 30 - 60 / 60),
  markdown: (240 * 125 * 70) / 10_000 - 10,
  brine: first((water) => 18 * 20 === (18 + water) * 12),
  ages: first((age) => age + 14 === 2 * (age / 4 + 14)),
  stools: first((stools) => 3 * stools + 4 * (23 - stools) === 81),
  "sixth-mark": first((mark) => (5 * 68 + mark) / 6 === 71),
  winch: first((hour) => 7 * hour - 4 * (hour - 1) >= 40),
  jars: eat(37, 0),
  fence: count(
    product(range(0, 42), range(0, 27)),
    ([x, y]) => x % 3 === 0 && y % 3 === 0 && (x % 42 === 0 || y % 27 === 0),
  ),
  "page-digits": range(1, 347).join("").length,
  sevens: count(range(1, 780).flatMap(digits), (d) => d === 7),
  neither: count(range(1, 500), (n) => n % 6 && n % 10),
  remainders: first((n) => n % 7 === 3 && n % 9 === 4 && n % 11 === 2),
  "last-digits": 7n ** 83n % 100n,
  zeros: /0*$/.exec(String(range(1, 130).reduce((all, n) => all * BigInt(n), 1n)))[0].length,
  divisors: divisors(1512).length,
  "digit-sum": count(range(100, 999), (n) => sum(digits(n)) === 8),
  palindromes: count(range(1000, 9999), (n) => n % 3 === 0 && digits(n).reverse().join("") === String(n)),
  "prime-sum": sum(range(60, 90).filter((n) => divisors(n).length === 2)),
  lighthouses: count(range(1, 3600), (t) => [14, 21, 30].every((period) => t % period === 0)),
  stamps: range(1, 200).findLast((n) => !tuples(range(0, 30), 2).some(([a, b]) => 7 * a + 10 * b === n)),
  change: count(tuples(range(0, 20), 3), ([a, b, c]) => 2 * a + 5 * b + 10 * c === 40),
  "fewest-coins": first((n) => tuples([1, 7, 10], n).some((coins) => sum(coins) === 35)),
  stairs: climbs(11),
  "grid-walk": routes(5, 4),
  anagrams: new Set(orders([..."PEPPERS"]).map(String)).size,
  "bench-seats": count(orders(range(1, 6)), (row) => Math.abs(row.indexOf(1) - row.indexOf(2)) > 1),
  committee: count(tuples([0, 1], 9), (picked) => sum(picked) === 4 && sum(picked.slice(5)) % 4 !== 0),
  "three-dice": chance(tuples(range(1, 6), 3), (dice) => sum(dice) === 7),
  socks: chance(
    tuples(range(1, 9), 2).filter(([a, b]) => a < b),
    ([a, b]) => a <= 5 === b <= 5,
  ),
  "no-double-heads": chance(tuples(["H", "T"], 6), (tosses) => !tosses.join("").includes("HH")),
  switches: count(range(1, 60), (n) => count([2, 3, 5], (step) => n % step === 0) % 2),
  circle: lastLeft(range(1, 13)),
  "halve-or-triple": stepsToOne(22),
  jugs: movesToSix([[0, 0]]),
  "painted-block": count(
    product(range(0, 3), range(0, 4), range(0, 5)),
    (at) => count(at, (c, axis) => c % (axis + 3) === 0) === 1,
  ),
  "clock-hands": Math.abs((7 * 60 + 24) / 2 - 24 * 6),
  weekday:
    new Date("2031-03-03").getUTCDay() === 1 &&
    new Date("2031-07-19").toLocaleString("en", { weekday: "long", timeZone: "UTC" }),
  "days-between": (Date.parse("2028-03-09") - Date.parse("2027-12-17")) / 86_400_000,
  "letter-count": count([..."seventeen restless beekeepers"], (letter) => letter === "e"),
  cipher: String.fromCharCode(...[..."qfsyjws"].map((letter) => letter.charCodeAt(0) - 5)),
  race: only(
    orders(["Ana", "Bo", "Cy", "Di", "Ed"]).filter((order) => {
      const [ana, bo, di, ed] = ["Ana", "Bo", "Di", "Ed"].map((name) => order.indexOf(name));
      return bo === di + 1 && ana < di && ana > 0 && ed > bo;
    }),
  )[2],
  "one-truth": only(
    ["Kit", "Lou", "Max"].filter((who) => count([who === "Lou", who !== "Lou", who !== "Max"], Boolean) === 1),
  ),
  swaps: [
    [0, 2],
    [1, 3],
    [0, 1],
    [1, 2],
  ].reduce((cups, [a, b]) => cups.with(a, cups[b]).with(b, cups[a]), ["red", "blue", "green", "white"])[1],
  compass: ["north", "east", "south", "west"][(3 - 5 + 2 + 7) % 4],
};

test("every puzzle's gold is what a program works out", () => {
  expect(puzzles().length).toBeGreaterThanOrEqual(40);
  expect(Object.fromEntries(puzzles().map(({ id, golds }) => [id, golds[0]]))).toEqual(
    Object.fromEntries(Object.entries(solutions).map(([id, value]) => [id, String(value)])),
  );
});
