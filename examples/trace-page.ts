// Writes a simulated solve as trace.html.
//
//   npx tsx --conditions=@tl/source examples/trace-page.ts
import { writeFileSync } from "node:fs";
import { createLoop } from "@tl/core";
import { mock } from "@tl/core/mock";
import { treeOfThoughts } from "@tl/strategy-tot";
import { traceToHtml } from "@tl/viewer";

const loop = createLoop({ model: mock(), strategies: [treeOfThoughts()] });
const { trace } = await loop.solve("What is 6 times 7?");
writeFileSync("trace.html", traceToHtml(trace), { mode: 0o600 });
console.log("Open trace.html in a browser.");
