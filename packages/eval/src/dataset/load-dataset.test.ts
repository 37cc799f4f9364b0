import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { sha256 } from "../hash.js";
import { loadDataset } from "./load-dataset.js";
import { fetchPinned, GSM8K } from "./sets/pinned.js";

const dir = mkdtempSync(join(tmpdir(), "tl-dataset-"));
afterAll(() => rmSync(dir, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

function load(name, content, options?) {
  writeFileSync(join(dir, name), content);
  return loadDataset(join(dir, name), options);
}
const pairs = async (loading) => (await loading).questions.map(({ input, golds }) => [input, golds[0]]);

const cases = readFileSync(new URL("dataset-files.cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");
test.each(cases.map((line) => JSON.parse(line)))("case $kind ($format)", async ({ format, text, expect: expected }) => {
  const loading = load(`case.${format}`, text);
  if (expected === "error") await expect(loading).rejects.toMatchObject({ name: "UsageError" });
  else expect(await pairs(loading)).toEqual(expected);
});

test.each([
  ["clean.csv", 'question,answer\n"Agent, in full?",007\nVersión?,1.10\n'],
  ["excel.csv", "\uFEFFMy questions;;\r\n;;\r\nProblem ;EXPECTED;\r\nAgent, in full?;007;\r\n;;\r\nVersión?;1.10;\r\n"],
  ["titled.csv", '"A title, with a stray quote\nquestion,answer\n"Agent, in full?",007\nVersión?,1.10'],
  ["unicode.txt", Buffer.from("\uFEFFinput\ttarget\nAgent, in full?\t007\nVersión?\t1.10\n", "utf16le")],
  ["plain.tsv", "prompt\tgold\nAgent, in full?\t007\nVersión?\t1.10\n"],
  ["list.json", '[{"Question":"Agent, in full?","Answer":"007"},{"Question":"Versión?","Answer":1.10}]'],
  ["wrapped.json", '{"examples":[{"input":"Agent, in full?","target":"007"},{"input":"Versión?","target":1.10}]}'],
  ["lines.json", '{"input":"Agent, in full?","target":"007"}\n{"input":"Versión?","target":1.10}'],
  ["zipped.jsonl.gz", gzipSync('{"input":"Agent, in full?","gold":"007"}\n\n{"input":"Versión?","gold":1.10}\n')],
  ["list.yaml", "- question: Agent, in full?\n  answer: 007\n- question: Versión?\n  answer: 1.10\n"],
])("%s gives the same questions, with golds as written", async (name, content) => {
  expect(await pairs(load(name, content))).toEqual([
    ["Agent, in full?", "007"],
    ["Versión?", "1.10"],
  ]);
});

test.each([
  ["a.csv", 'question,answer\n"two\nlines",1\nKm?,2,000\n', /a\.csv, line 4: 3 cells under 2 headings/],
  ["a.csv", 'question,answer\nA?,1\n"B?,2\nC?,3\n', /line 3: quote not closed/],
  ["a.csv", 'question,answer\n"A?,1\n"B?",2\n', /line 2: a quote opens here/],
  ["a.csv", "question,prompt,answer\nA?,B?,1\n", /line 2: both "question" and "prompt".*--question-column/],
  ["a.csv", "question,answer,answer\nA?,1,2\n", /line 1: two columns are called "answer"/],
  ["a.csv", "Title\nquestion;solution\nA?;1\n", /line 2: no answer column.*"solution".*--answer-column/],
  ["a.csv", "question,answer\nA?,1\nB?,\n", /line 3: the answer is empty/],
  ["a.csv", Buffer.from("question,answer\nCafé?,1\n", "latin1"), /line 2: not utf-8 text.*--encoding/],
  ["a.csv", Buffer.from("question,answer\nA?,1\n", "utf16le"), /--encoding utf-16le/],
  ["a.jsonl", '{"question":"A?","answer":1}\n\n{"question":"B?",\n', /line 3: not valid JSON/],
  ["a.jsonl", '{"question":' + "[".repeat(100_000), /line 1: JSON nested too deeply/],
  ["a.jsonl", '{"messages":[{"role":"assistant","content":"Hi"}],"answer":1}', /last message must be the user's/],
  ["a.json", '[\n{"question":"A?","answer":1},\n{"question":"B?"}\n]', /line 3: no answer column/],
  ["a.yaml", "- question: A?\n  answer: 1\n- question: B?\n  answer:\n", /line 3: the answer is empty/],
  ["a.yaml", "- question: A?\n  answer: 1\n  answer: 2\n", /line 3: not valid YAML/],
  ["a.jsonl.gz", gzipSync("{}".repeat(99)).subarray(0, 14), /broken gzip/],
  ["a.xlsx", "PK", /Save it as \.csv/],
])("a broken %s is refused with its line and cause (%#)", async (name, content, message) => {
  await expect(load(name, content)).rejects.toThrow(message);
});

test("a legacy file is read with its encoding", async () => {
  const bytes = Buffer.from("question,answer\nCaf\xe9?,\x805\n", "latin1");
  expect(await pairs(load("a.csv", bytes, { encoding: "windows-1252" }))).toEqual([["Café?", "€5"]]);
});

test("a quote in the middle of a cell is text", async () => {
  expect(await pairs(load("a.tsv", 'question\tanswer\nIs a 5" nail long?\tno\n'))).toEqual([
    ['Is a 5" nail long?', "no"],
  ]);
});

test("flags name the columns, and settle an ambiguous file", async () => {
  const columns = { question: "Prompt", answer: "solution", context: "input" };
  const { questions } = await load("a.csv", "id,prompt,input,solution,aliases\nq,Where?,A text.,NYC,New York|NY\n", {
    columns,
  });
  expect(questions).toEqual([{ id: "q", input: "Where?", context: "A text.", golds: ["NYC", "New York", "NY"] }]);
});

test("reads chat messages, JSON golds and worked solutions", async () => {
  const messages = [{ role: "user", content: "Hi" }];
  expect(await pairs(load("a.json", JSON.stringify({ messages, answer: ["a", "b"] }), { typed: true }))).toEqual([
    [messages, '["a","b"]'],
  ]);
  expect(await pairs(load("a.json", JSON.stringify({ question: "A?", answer: "So 2*600.\n#### 1,200" })))).toEqual([
    ["A?", "1200"],
  ]);
});

test("says so when it reads a list of answers as alternatives", async () => {
  const { questions, warnings } = await load("a.yaml", "- question: A?\n  answer: [grey, gray]\n");
  expect(questions[0].golds).toEqual(["grey", "gray"]);
  expect(warnings).toEqual([expect.stringContaining("alternatives")]);
});

describe("downloads", () => {
  async function serve(body, status = 200) {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.writeHead(status).end(body);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const cache = mkdtempSync(join(dir, "cache-"));
    const url = `http://127.0.0.1:${server.address().port}`;
    vi.stubEnv("TL_CACHE_DIR", cache);
    vi.stubEnv("TL_GSM8K_URL", url);
    return { url, requests, cache };
  }

  test("a URL is read like a file, and its query is never shown", async () => {
    const { url } = await serve("question,answer\nA?,1\n");
    expect(await loadDataset(`${url}/set.csv?token=secret`)).toMatchObject({
      name: `${url}/set.csv`,
      questions: [{ input: "A?" }],
    });
    const missing = await serve("", 404);
    await expect(loadDataset(`${missing.url}/set.csv?token=secret`)).rejects.toThrow(/set\.csv \(HTTP 404\)/);
  });

  test("a pinned file is fetched once, and again if the cached copy is damaged", async () => {
    const { requests, cache } = await serve("rows");
    const file = { ...GSM8K, sha256: sha256("rows") };
    await expect(fetchPinned(file, true)).rejects.toThrow(/without --offline/);
    await fetchPinned(file);
    expect(String(await fetchPinned(file, true))).toBe("rows");
    expect(requests).toHaveLength(1);
    writeFileSync(join(cache, file.name), "ro");
    expect(String(await fetchPinned(file))).toBe("rows");
    expect(requests).toHaveLength(2);
  });

  test("gsm8k is refused when the checksum is wrong", async () => {
    await serve('{"question":"A?","answer":"1"}');
    await expect(loadDataset("gsm8k-40")).rejects.toThrow(/pinned SHA-256/);
  });
});

test.each(["csv", "jsonl"])("a %s file of many chunks keeps its characters, rows and line numbers", async (format) => {
  const rows = Array.from({ length: 9000 }, (_, i) => [`Größe € ${"é".repeat(i % 7)}${i}?`, String(i)]);
  const lines = rows.map(([question, answer]) =>
    format === "csv" ? `${question},${answer}` : JSON.stringify({ question, answer }),
  );
  const text = [format === "csv" ? "question,answer" : "", ...lines, ""].join("\r\n");
  expect(await pairs(load(`long.${format}`, text))).toEqual(rows);
  const broken = Buffer.concat([Buffer.from(text), Buffer.from("Caf\xe9,1\r\n", "latin1")]);
  await expect(load(`long.${format}`, broken)).rejects.toThrow(/line 9002: not utf-8/);
});
