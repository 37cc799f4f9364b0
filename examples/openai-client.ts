// The official OpenAI client, with only its base URL changed. Start a server first; this one is simulated:
//
//   npm start -s -- serve --model mock
//   npx tsx examples/openai-client.ts
import OpenAI from "openai";
import { zodResponseFormat } from "openai/helpers/zod";
import { z } from "zod";

const [baseURL = "http://127.0.0.1:8787/v1"] = process.argv.slice(2);
const client = new OpenAI({ baseURL, apiKey: process.env.TL_SERVER_KEY ?? "unused" });
const asking = (content: string): { model: string; messages: OpenAI.ChatCompletionMessageParam[] } => ({
  model: "default",
  messages: [{ role: "user", content }],
});

const reply = await client.chat.completions.create(asking("What is 17 * 23?"));
const { tl } = reply as unknown as { tl: { confidence: number; winner: string; simulated: boolean } };
if (tl.simulated) console.log("Simulated: these replies are not a model's.");
console.log(`${reply.choices[0]?.message.content} (from ${tl.winner}, confidence ${tl.confidence.toFixed(2)})`);
console.log(`${reply.usage?.total_tokens} tokens over all calls`);

const typed = await client.chat.completions.parse({
  ...asking("Name a city and give its population."),
  response_format: zodResponseFormat(z.object({ city: z.string(), population: z.int() }), "city"),
});
console.log(typed.choices[0]?.message.parsed);

const stream = await client.chat.completions.create({ ...asking("Explain why the sky is blue."), stream: true });
for await (const chunk of stream) process.stdout.write(chunk.choices[0]?.delta.content ?? "");
console.log();
