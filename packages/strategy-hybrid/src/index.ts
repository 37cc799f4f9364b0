import { defineStrategy, field } from "@tl/core";
import { z } from "zod";
import { notesIn } from "./notes.js";

/** One model (role `reason`) works the question through, and another (role `main`) answers from its notes. Two calls. */
export const hybrid = defineStrategy({
  name: "hybrid",
  description: "One model works the question through, and another writes the answer.",
  options: z.object({
    marker: z
      .string()
      .trim()
      .min(1)
      .max(200)
      .default("END OF NOTES")
      .describe("What the first model ends its notes on"),
    stopAtMarker: z.boolean().default(true).describe("Also send the marker as a stop sequence"),
  }),
  roles: { reason: { temperature: 0.9, maxOutputTokens: 4000 }, main: { temperature: 0.3, maxOutputTokens: 2000 } },
  prompts: {
    reason:
      "Write notes that work through this, for someone else who will write the answer. End with the line {{marker}}",
    respond: "Notes on the question:\n{{notes}}\n\nUse the notes to answer the question.",
  },
  async run(ctx) {
    const { marker, stopAtMarker } = ctx.options;
    let notes = "";
    await ctx.explore(async (ctx) => {
      const { working } = await ctx.ask({
        role: "reason",
        prompt: ctx.prompts.reason,
        values: { marker },
        reply: { working: field.reasoning({ description: "the notes" }) },
        // Only at the start of a line, or a model that repeats its instructions while thinking would stop there.
        stop: stopAtMarker ? [`\n${marker}`] : undefined,
      });
      notes = notesIn(working, marker);
      return "done";
    });
    const { answer } = await ctx.ask({
      prompt: ctx.prompts.respond,
      values: { notes: notes || "(none)" },
      reply: { answer: field.answer() },
    });
    return { answer, reasoning: notes };
  },
});

export default hybrid;
