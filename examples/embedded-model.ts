// Runs a loop on a GGUF model in this process, with no key and no server.
//
//   npx tsx --conditions=@tl/source examples/embedded-model.ts                     the default model, a 1.1 GB download
//   npx tsx --conditions=@tl/source examples/embedded-model.ts FILE.gguf           a file of yours
//   npx tsx --conditions=@tl/source examples/embedded-model.ts OWNER/REPO[:QUANT]  a model on Hugging Face
import { createLoop } from "@tl/core";
import { local } from "@tl/provider-local";
import { chainOfThought } from "@tl/strategy-cot";
import { direct } from "@tl/strategy-direct";

const model = local(process.argv[2], {
  onDownloadStart: ({ name, totalBytes }) => console.error(`Downloading ${name}: ${Math.round(totalBytes / 1e6)} MB.`),
});
const loop = createLoop({
  model,
  strategies: [chainOfThought(), direct()],
  critic: false,
  budget: { maxSeconds: 120 },
});

try {
  // Loading first keeps the download out of the question's time limit.
  await model.load();
  const result = await loop.solve("A shelf holds 4 boxes of 6 cups. How many cups are there?");
  console.log(result.answer ?? result.error?.message);
  console.log(result.trace.summary());
} finally {
  await model.dispose();
}
