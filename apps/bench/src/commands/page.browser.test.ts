import { chromium, type Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import which from "which";
import { bench, chatServer, inProject, resultsIn, textOf, writeRows } from "../testing.js";

const MARKUP = `"'></div></title></svg></style><script>document.title="ran"</script><img src="/x.png">&amp;`;
const ADDRESS = "http://127.0.0.1/report.html";

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: await which("chromium") });
});
afterAll(() => browser?.close());
inProject();

/** Every request is answered here, and none reaches a socket. The policy is off, so only escaping is on trial. */
async function show(options = {}) {
  const page = await browser.newPage({ bypassCSP: true, ...options });
  onTestFinished(() => page.close());
  const requests: string[] = [];
  await page.route("**/*", (route) => {
    requests.push(route.request().url());
    return route.fulfill({ contentType: "text/html", body: textOf("out/report.html") });
  });
  await page.goto(ADDRESS);
  return { page, requests };
}

test("shows markup as text, and loads nothing", async () => {
  writeRows("q.jsonl", [{ id: MARKUP, question: MARKUP, answer: MARKUP }]);
  const server = await chatServer(() => `Reasoning: ${MARKUP}\nAnswer: ${MARKUP}`);
  await bench("run --dataset q.jsonl --out out --critic none --strategy cot", server.flags, [
    "--model",
    `compatible:${MARKUP}`,
  ]);
  const { page, requests } = await show();
  expect(await page.locator("script, img").count()).toBe(0);
  expect(await page.locator(".asked").first().textContent()).toBe(MARKUP);
  expect(await page.locator("td details .text").first().textContent()).toContain(MARKUP);
  expect((await page.locator("svg text").allTextContents()).join()).toContain("<script>");
  expect(requests).toEqual([ADDRESS]);
});

test("charts every row, opens a question's candidates, and filters to the wrong ones", async () => {
  await bench("run --dataset sums.jsonl --out out --model mock:0.3");
  const { page } = await show();
  const labels = await page
    .getByRole("img", { name: /Accuracy against cost/ })
    .locator("text")
    .allTextContents();
  expect(labels).toEqual(expect.arrayContaining(["direct", "cot", "self-consistency", "loop"]));
  const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);

  const first = page.locator(".question").first();
  await first.locator("summary").first().click();
  expect(await first.locator("tr:visible").count()).toBe(3);
  expect(await first.getByText(/^Samples: \d × /).isVisible()).toBe(true);

  await page.getByLabel("Only those that the loop got wrong").check();
  const wrong = resultsIn("out").filter(({ correct }) => !correct).length;
  expect([wrong > 0, wrong < 12, await page.locator(".question:visible").count()]).toEqual([true, true, wrong]);
});

test.each([
  ["light", "rgb(255, 255, 255)", "rgb(27, 31, 39)"],
  ["dark", "rgb(18, 21, 26)", "rgb(230, 233, 238)"],
])("follows a %s theme, chart included, and fits a phone", async (colorScheme, background, text) => {
  await bench("run --dataset sums.jsonl --out out --model mock");
  const { page } = await show({ colorScheme, viewport: { width: 375, height: 700 } });
  expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(background);
  expect(await page.locator("svg text", { hasText: /^direct/ }).evaluate((label) => getComputedStyle(label).fill)).toBe(
    text,
  );
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(375);
});
