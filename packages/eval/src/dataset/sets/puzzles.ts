import type { Question } from "../question.js";

/** Id, question and gold. The test beside this file works out every gold by program. */
const PUZZLES: [string, string, string][] = [
  [
    "ferry",
    "A ferry leaves at 09:40 and each crossing takes 35 minutes, with 10 minutes in port between crossings. How many minutes after 09:00 does its fourth crossing end?",
    "210",
  ],
  [
    "overtake",
    "A barge sets off at 12 km/h. Three hours later a launch follows from the same quay at 30 km/h. How many km from the quay does it catch the barge?",
    "60",
  ],
  [
    "round-trip",
    "A courier rides to a depot at 24 km/h and back along the same road at 40 km/h. What is her average speed in km/h for the whole trip?",
    "30",
  ],
  [
    "cistern",
    "One pump fills a cistern in 20 minutes and another in 30. A leak would empty it in 60. With both pumps and the leak running, how many minutes does it take to fill from empty?",
    "15",
  ],
  [
    "markdown",
    "A lamp costs 240. Its price rises by 25%, then falls by 30%, then falls by a further 10. What does it cost now?",
    "200",
  ],
  ["brine", "How many litres of water must be added to 18 litres of 20% brine to make it 12% brine?", "12"],
  [
    "ages",
    "Mara is four times as old as her nephew. In 14 years she will be twice as old as he is. How old is Mara now?",
    "28",
  ],
  [
    "stools",
    "A workshop has 23 seats: three-legged stools and four-legged chairs. They have 81 legs in all. How many are stools?",
    "11",
  ],
  ["sixth-mark", "Five test marks average 68. After a sixth test the average is 71. What was the sixth mark?", "86"],
  [
    "winch",
    "A winch raises a crate 7 m each hour, and in the break after each hour it slips back 4 m. During which hour does it first reach 40 m? Give the hour's number.",
    "12",
  ],
  [
    "jars",
    "A shop swaps 4 empty jars for one full jar of honey. You buy 37 full jars. If you swap whenever you can and never borrow, how many jars of honey do you eat in all?",
    "49",
  ],
  [
    "fence",
    "A rectangular paddock is 42 m by 27 m. Posts stand every 3 m around it, with one on each corner. How many posts are there?",
    "46",
  ],
  ["page-digits", "A manual's pages are numbered from 1 to 347. How many digits are printed in all?", "933"],
  ["sevens", "How many times is the digit 7 written when you write out every whole number from 1 to 780?", "239"],
  ["neither", "How many whole numbers from 1 to 500 are divisible by neither 6 nor 10?", "383"],
  [
    "remainders",
    "What is the smallest positive whole number that leaves remainder 3 when divided by 7, 4 when divided by 9 and 2 when divided by 11?",
    "409",
  ],
  ["last-digits", "What is the remainder when 7 to the power 83 is divided by 100?", "43"],
  ["zeros", "How many zeros are at the end of 130 factorial?", "32"],
  ["divisors", "How many positive divisors does 1512 have?", "32"],
  ["digit-sum", "How many three-digit numbers have digits that add up to 8?", "36"],
  ["palindromes", "How many four-digit palindromes are divisible by 3?", "30"],
  ["prime-sum", "What is the sum of all the primes between 60 and 90?", "523"],
  [
    "lighthouses",
    "Three lighthouses flash every 14, 21 and 30 seconds. They have just flashed together. How many more times do they all flash together in the next hour?",
    "17",
  ],
  [
    "stamps",
    "You have any number of 7-cent and 10-cent stamps. What is the largest whole number of cents that you cannot make exactly?",
    "53",
  ],
  ["change", "In how many ways can you pay exactly 40 with coins worth 2, 5 and 10, if order does not matter?", "15"],
  ["fewest-coins", "Coins are worth 1, 7 and 10. What is the fewest coins that make exactly 35?", "5"],
  [
    "stairs",
    "You climb 11 stairs, taking either 1 or 3 at each stride. How many different sequences of strides are there?",
    "41",
  ],
  [
    "grid-walk",
    "A robot goes from (0,0) to (5,4), one unit right or up at a time, and may not visit (2,2). How many routes are there?",
    "66",
  ],
  ["anagrams", "How many distinct arrangements are there of the letters of PEPPERS?", "420"],
  [
    "bench-seats",
    "Six people sit in a row. Two of them refuse to sit side by side. How many seating orders are possible?",
    "480",
  ],
  [
    "committee",
    "A panel of 4 is chosen from 5 chemists and 4 physicists. It must have at least one of each. How many panels are possible?",
    "120",
  ],
  [
    "three-dice",
    "Three fair six-sided dice are rolled. What is the probability that they add up to 7? Give a fraction in lowest terms.",
    "5/72",
  ],
  [
    "socks",
    "A drawer has 5 grey and 4 green socks. Two are drawn at random. What is the probability that they match? Give a fraction in lowest terms.",
    "4/9",
  ],
  [
    "no-double-heads",
    "A fair coin is tossed 6 times. What is the probability that heads never comes up twice in a row? Give a fraction in lowest terms.",
    "21/64",
  ],
  [
    "switches",
    "Sixty lamps, numbered from 1, are off. You flip every 2nd lamp, then every 3rd, then every 5th. How many are on at the end?",
    "30",
  ],
  [
    "circle",
    "Thirteen children, numbered 1 to 13, stand in a circle. Counting from child 1, every third child leaves, so child 3 goes first. Which number is left last?",
    "13",
  ],
  [
    "halve-or-triple",
    "Start from 22. Halve an even number; triple an odd one and add 1. How many steps does it take to reach 1?",
    "15",
  ],
  [
    "jugs",
    "You have empty jugs of 4 and 9 litres and a tap. A move fills a jug, empties one, or pours one into the other until it is empty or the other is full. What is the fewest moves that leave exactly 6 litres in a jug?",
    "8",
  ],
  [
    "painted-block",
    "A 4 by 5 by 6 block is painted on the outside and cut into unit cubes. How many cubes have exactly one painted face?",
    "52",
  ],
  ["clock-hands", "What is the smaller angle, in degrees, between the hands of a clock at 7:24?", "78"],
  ["weekday", "3 March 2031 is a Monday. What day of the week is 19 July 2031?", "Saturday"],
  ["days-between", "How many days after 17 December 2027 is 9 March 2028?", "83"],
  ["letter-count", 'How many times does the letter e occur in "seventeen restless beekeepers"?', "11"],
  [
    "cipher",
    'Each letter of a word was moved 5 places forward in the alphabet, giving "qfsyjws". What was the word?',
    "lantern",
  ],
  [
    "race",
    "Ana, Bo, Cy, Di and Ed ran a race with no ties. Bo finished right after Di. Ana finished before Di but was not first. Ed finished after Bo. Who finished third?",
    "Di",
  ],
  [
    "one-truth",
    'One of Kit, Lou and Max took a key. Kit says "Lou took it." Lou says "I did not." Max says "I did not." Exactly one of them is telling the truth. Who took it?',
    "Max",
  ],
  [
    "swaps",
    "Cups stand in the order red, blue, green, white. Swap the first and third, then the second and fourth, then the first and second, then the second and third. What colour is the second cup?",
    "red",
  ],
  [
    "compass",
    "You face north. Turn right 3 times, left 5 times, turn about once, then right 7 times. Each turn left or right is 90 degrees. Which way do you face?",
    "west",
  ],
];

export function puzzles(): Question[] {
  return PUZZLES.map(([id, input, gold]) => ({ id, input, golds: [gold] }));
}
