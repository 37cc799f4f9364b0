const anyOf = (words: string): string =>
  `(?:${words
    .trim()
    .split(/\s*,\s*/)
    .join("|")})`;

/** Where a request begins. The same verb elsewhere is usually a noun or a story: "which design", "Ann can build". */
const OPENING = String.raw`(?:^|[.?!:;\n] ?|\b${anyOf("please, (?:can|could|would|should|do) (?:you|i|we), help (?:me|us)(?: to)?, (?:need|want|like)(?: you)? to")} )`;

/** `verbs` as a request, with one of `objects` later in the sentence. */
function request(verbs: string, objects?: string): RegExp {
  const object = objects ? String.raw`[^.?!\n]{0,80}\b${anyOf(objects)}s?\b` : "";
  return new RegExp(String.raw`${OPENING}${anyOf(verbs)}\b${object}`);
}

const phrase = (phrases: string): RegExp => new RegExp(String.raw`\b${anyOf(phrases)}\b`);

const SYSTEMS = "system, architecture, service, api, schema, database, pipeline, protocol, platform, experiment, cache";
const CODE = `function, class, program, script, algorithm, parser, compiler, interpreter, server, library, module,
  query, queue, tree, cache, limiter, component, app, application, test, code`;

const HARD_REQUESTS = [
  phrase("step[- ]by[- ]step, show (?:your|all) (?:work|working|steps), break (?:it|this|the problem) down"),
  phrase(
    "in (?:great |full )?(?:depth|detail), in-depth, trade-?offs?, pros and cons, compare and contrast, root cause",
  ),
  phrase("(?:time|space) complexity, dynamic programming, by induction, by contradiction, monte carlo simulation of"),
  request("prove, disprove, derive, show that, find all"),
  request("design, architect, devise, propose, plan, scale, migrate", `${SYSTEMS}, plan, strategy, migration`),
  request("write, implement, build, create, develop", `${SYSTEMS}, ${CODE}`),
  request("debug, refactor, optimi[sz]e, diagnose, troubleshoot"),
  request("write, draft, compose", "essay, report, proposal, article, paper, story, specification, business plan"),
  request("simulate, model (?:the|a|an|how), forecast"),
  request("analy[sz]e, evaluate, assess, discuss", "impact, effect, implication, consequence, risk, cause"),
  /\b(?:what would happen|how would [^.?!\n]{1,80} (?:change|affect|be affected))\b[^.?!\n]{0,80}\bif\b/,
];

const QUANTITY = new RegExp(
  String.raw`\d+(?:[.,:/]\d+)*|\b${anyOf("two, three, four, five, six, seven, eight, nine, ten, twelve, twice, half, double, triple, dozen")}\b`,
  "g",
);
const YEAR = /^(?:1\d|20)\d\d$/;
const ASKS_FOR_AMOUNT =
  phrase(`how (?:many|much|long|far|fast|old), (?:what|which) (?:time|percent|percentage|fraction),
  when (?:do|does|will), find, calculate, compute, determine, probability, total, average`);
const MIN_QUANTITIES = 3;

/** Several quantities that must be combined. Years are left out, or trivia would qualify. */
function isWordProblem(text: string): boolean {
  const quantities = (text.match(QUANTITY) ?? []).filter((quantity) => !YEAR.test(quantity));
  return quantities.length >= MIN_QUANTITIES && ASKS_FOR_AMOUNT.test(text) && /(?:[a-z)][.?!,]|\d[.?!])\s/.test(text);
}

function hasManyParts(text: string): boolean {
  return (text.match(/\w\?(?: |\n|$)/g) ?? []).length >= 3;
}

/** True for English questions that plainly need work. A miss costs one small call, so it errs towards false. */
export function looksHard(question: string): boolean {
  const text = question
    .toLowerCase()
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    .trim();
  return HARD_REQUESTS.some((pattern) => pattern.test(text)) || isWordProblem(text) || hasManyParts(text);
}
