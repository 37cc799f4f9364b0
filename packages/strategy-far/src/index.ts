import { defineStrategy, field } from "@tl/core";
import { z } from "zod";

const DENIAL =
  /^\W*(?:none|nothing|no|(?:(?:i have|there (?:is|are)) )?no doubts?(?: at all)?)[\s*_]*(?:$|[.,;:!()–—]|-\s)/i;
const RESERVATION =
  /\b(?:but|except|(?:al)?though|however|unless|assum\w+|provided|if|may|might|apart|other than|not)\b/i;

/** Models seldom leave the doubt empty. They write "None: the facts suffice", and sometimes "None, except ...". */
function voiced(doubt: string | undefined): string | undefined {
  return doubt !== undefined && DENIAL.test(doubt) && !RESERVATION.test(doubt) ? undefined : doubt;
}

/** Fact-and-Reflection (Zhao et al., arXiv:2402.17124). Two calls, or three; doubt that is voiced becomes `doubt`. */
export const factAndReflection = defineStrategy({
  name: "far",
  description: "Fact-and-Reflection: gathers facts, reflects on them, then answers and voices any doubt.",
  options: z.object({
    separateReflection: z
      .boolean()
      .default(false)
      .describe("Reflect in a call of its own, before the answer")
      .meta({ tunable: [false, true] }),
  }),
  roles: { facts: { temperature: 0.3, maxOutputTokens: 1000 }, main: { temperature: 0.7, maxOutputTokens: 2000 } },
  prompts: {
    facts:
      "Do not answer yet. List the facts that the question states. Then list facts you know that would help, with the source of each if you know it.",
    reflect: "Facts:\n{{facts}}\n\nDo not answer yet. Say what follows from these facts, and which may be wrong.",
    respond: "Facts:\n{{facts}}\n\nConsider what follows from these facts and whether they are enough, then answer.",
  },
  async run(ctx) {
    const found: string[] = [];
    const values = (): Record<string, string> => ({ facts: found.join("\n\n") || "(none)" });

    await ctx.explore(async (ctx) => {
      const { facts } = await ctx.ask({
        role: "facts",
        prompt: ctx.prompts.facts,
        reply: { facts: field.text({ description: "the facts" }) },
      });
      found.push(facts);
      if (!ctx.options.separateReflection) return "done";
      const { comments } = await ctx.ask({
        prompt: ctx.prompts.reflect,
        values: values(),
        reply: { comments: field.text({ description: "your comments" }) },
      });
      found.push(`Comments on the facts:\n${comments}`);
      return "done";
    });

    const { answer, reasoning, doubt } = await ctx.ask({
      prompt: ctx.prompts.respond,
      values: values(),
      reply: {
        reasoning: field.reasoning({ description: "what follows from the facts" }),
        doubt: field.text({ optional: true, description: "anything you are unsure of" }),
        answer: field.answer(),
      },
    });
    return {
      answer,
      reasoning: [...found, reasoning].join("\n\n").trim(),
      doubt: voiced(doubt),
    };
  },
});

export default factAndReflection;
