// A loop mounted in another Hono app, under /ai. The model is simulated, so it needs no key.
//
//   npx tsx examples/hono-app.ts
import { serve } from "@hono/node-server";
import { createLoop } from "@tl/core";
import { mock } from "@tl/core/mock";
import { createHandler } from "@tl/server";
import { chainOfThought } from "@tl/strategy-cot";
import { direct } from "@tl/strategy-direct";
import { Hono } from "hono";

const loop = createLoop({ model: mock(), strategies: [direct(), chainOfThought()], budget: { maxSeconds: 60 } });

const app = new Hono();
app.get("/", (c) => c.text("The rest of the app."));
app.mount("/ai", createHandler({ loops: { default: loop } }));

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(process.argv[2] ?? 3000) }, ({ port }) =>
  console.log(`Give clients the base URL http://127.0.0.1:${port}/ai/v1`),
);
