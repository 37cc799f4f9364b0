import { createLoop, readTraces } from "@tl/core";
import { mock } from "@tl/core/mock";
import { graphOfThoughts } from "@tl/strategy-got";
import { learnToThink } from "@tl/strategy-l2t";
import { treeOfThoughts } from "@tl/strategy-tot";
import { traceToHtml } from "@tl/viewer";
import { chromium, type Browser } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import which from "which";
import { sampleTrace } from "./sample-trace.js";

const MARKUP = `"'></pre></title></svg></style><script>document.title="ran"</script><img src="/x.png" onerror="document.title='ran'">&amp;`;
const ADDRESS = "http://127.0.0.1/trace.html";

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: await which("chromium") });
});
afterAll(() => browser?.close());

/** Every request is answered here, and none reaches a socket. The policy is off, so only escaping is on trial. */
async function show(traces, options = {}) {
  const page = await browser.newPage({ bypassCSP: true, ...options });
  onTestFinished(() => page.close());
  const body = traceToHtml(traces);
  const requests: string[] = [];
  await page.route("**/*", (route) => {
    requests.push(route.request().url());
    return route.fulfill({ contentType: "text/html", body });
  });
  await page.goto(ADDRESS);
  return { page, requests };
}

const boxes = async (locator) => Promise.all((await locator.all()).map((each) => each.boundingBox()));
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

it("shows markup as text, and loads nothing", async () => {
  const { page, requests } = await show([await sampleTrace(MARKUP)]);
  expect(await page.locator("script, img").count()).toBe(0);
  expect(await page.title()).toMatch(/^Trace: Explain "'><\/pre><\/title>/);
  expect(await page.locator("h1").textContent()).toBe(`Explain ${MARKUP}`);
  expect(await page.locator("pre").allTextContents()).toContain(`\nSee ${MARKUP}`);
  expect(await page.locator(".thought.dropped p").textContent()).toBe(`weak ${MARKUP}`);
  expect(requests).toEqual([ADDRESS]);
});

it("opens a call's prompt and reply from its bar, in the right solve", async () => {
  const { page } = await show([await sampleTrace("first"), await sampleTrace("second")]);
  const reply = page.locator(".call pre", { hasText: /^\s*See second$/ });
  expect(await reply.isVisible()).toBe(false);
  await page.locator("#solve-2").getByRole("link", { name: "search/0" }).click();
  await reply.waitFor({ state: "visible", timeout: 30_000 });
  expect(await page.locator("details[open]").count()).toBe(1);
});

it("shows spending against the caps, failed calls and the critic's scores", async () => {
  const trace = await sampleTrace();
  const { usage, result } = trace.events.at(-1)!;
  const { page } = await show([trace]);
  const tokens = page.getByRole("meter", { name: "tokens" });
  expect(await tokens.evaluate(({ value, max }) => [value, max])).toEqual([
    usage.inputTokens + usage.outputTokens,
    20_000,
  ]);
  expect(await page.locator('.bar[data-look="trouble"]').count()).toBe(2);
  expect(await page.locator("tr.winner td").last().textContent()).toBe(`${result.adjudication.scores[0].total} / 7`);
});

it("lays out the thoughts of tot, l2t and got, with no card on another", async () => {
  const strategies = [treeOfThoughts({ earlyExit: false }), learnToThink(), graphOfThoughts()];
  const { trace } = await createLoop({ model: mock(), strategies }).solve("What is 6 * 7?");
  const { page } = await show([trace]);
  for (const { name } of strategies) {
    const noted = trace.events.flatMap((event) => (event.type === "note" && event.id === name ? event.thought.id : []));
    const cards = await boxes(page.locator("section", { hasText: `Thoughts of ${name}` }).locator(".thought"));
    expect(cards).toHaveLength(new Set(noted).size);
    expect(cards.filter((a) => cards.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  }
  expect(await page.locator(".thought.dropped", { hasText: /pruned\d\.\d\d/ }).count()).toBeGreaterThan(0);
});

it("opens a cut-off trace as far as it goes", async () => {
  const lines = (await sampleTrace()).toJsonLines();
  const { page } = await show(readTraces(lines.slice(0, lines.lastIndexOf('"call.end"'))));
  expect(await page.getByText("Cut off").isVisible()).toBe(true);
  expect(await page.getByRole("link", { name: /critic.*unfinished/ }).isVisible()).toBe(true);
});

it("counts the calls of a strategy that the trace leaves unfinished", async () => {
  const lines = (await sampleTrace()).toJsonLines();
  const { page } = await show(readTraces(lines.slice(0, lines.indexOf('"note"'))));
  const cells = await page.locator("tr", { hasText: "search" }).locator("td").allTextContents();
  expect(cells.slice(2)).toEqual(["unfinished", "1", expect.stringMatching(/^[1-9]/)]);
});

it("follows a dark theme and fits a phone", async () => {
  const options = { colorScheme: "dark", viewport: { width: 375, height: 700 } };
  const { page } = await show([await sampleTrace("x".repeat(500))], options);
  expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe("rgb(15, 18, 22)");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(375);
});
