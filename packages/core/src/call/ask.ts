import { holdBack, type Hold } from "../budget/account.js";
import { worstCase } from "../budget/reserve.js";
import { conversation } from "../question/question.js";
import type { Fields, Reply, ReplyShape } from "../reply/field.js";
import { formatInstructions, reminder } from "../reply/instructions.js";
import { jsonSchemaOf } from "../reply/json.js";
import { readReply } from "../reply/read.js";
import type { AskOptions } from "../strategy/context.js";
import { fillPrompt } from "../strategy/prompt.js";
import { tracked, type Scope } from "../strategy/scope.js";
import { UsageError } from "../usage-error.js";
import { CallError } from "./call-error.js";
import type { Call } from "./call.js";
import { Quote } from "./quote.js";

/** What core's own calls can set beyond a strategy's. */
export interface Ask<Shape extends Fields> extends AskOptions<Shape> {
  json?: boolean;
  floorTokens?: number;
  hold?: Hold | "all";
}

const DEFAULT_OUTPUT_TOKENS = 1024;
/** A role's own cap is sized for a short answer, and would cut an essay off. */
const ANSWER_ROOM: Partial<Record<ReplyShape["answer"]["kind"], number>> = { long: 4096, either: 2048, typed: 2048 };

export function prepareCall(scope: Scope, ask: Ask<Fields>, id: string, problem?: string): Call {
  const { run, frame } = scope;
  const [firstRole = "main"] = Object.keys(frame.roles);
  const name = ask.role ?? ("main" in frame.roles ? "main" : firstRole);
  const role = frame.roles[name];
  if (!role) throw new UsageError(`Unknown role "${name}". Declare it in the strategy's roles.`);

  const answers = Object.values(ask.reply).some(({ kind }) => kind === "answer");
  const { form } = run.rules;
  const json = ask.json ?? (answers && form.kind === "typed");
  const shape: ReplyShape = { fields: ask.reply, answer: form, format: json ? "json" : "labelled" };
  const usual = role.maxOutputTokens ?? DEFAULT_OUTPUT_TOKENS;
  const prompt = fillPrompt(ask.prompt, { question: run.question.text, ...ask.values });
  return {
    id,
    role: name,
    sample: scope.sample ?? scope.steps - 1,
    models: role.models,
    shape,
    render: (model) => {
      const format = formatInstructions(shape, (model.thinkingTokens ?? 0) > 0);
      const request = [prompt, format, problem && reminder(problem)].filter(Boolean).join("\n\n");
      return conversation(run.question, request, ask);
    },
    outputTokens: answers && !role.capIsUsers ? Math.max(usual, ANSWER_ROOM[form.kind] ?? 0) : usual,
    floorTokens: Math.min(usual, ask.floorTokens ?? Math.max(64, Math.ceil(usual / 4))),
    temperature: ask.temperature ?? role.temperature,
    topP: ask.topP ?? role.topP,
    stop: ask.stop,
    jsonSchema: json ? jsonSchemaOf(shape) : undefined,
    hold: ask.hold ?? scope.hold,
  };
}

/** Holds back a share for a call like `ask` that will come later, with `extraChars` more of prompt. */
export function holdBackFor(scope: Scope, ask: Ask<Fields>, extraChars: number): Hold | undefined {
  const call = prepareCall(scope, ask, "");
  const [model] = call.models;
  if (!model) return undefined;
  const quote = new Quote(scope, call, model);
  const { demand } = quote;
  const hold = holdBack(scope.account, () => ({
    need: worstCase({ ...demand, inputTokens: () => demand.inputTokens() + extraChars }),
    least: ask.reply.answer && worstCase(demand, demand.floorTokens),
  }));
  quote.keepInStep(hold);
  return hold;
}

/** Render, reserve, send, settle, parse; and once more if the reply cannot be read. */
export function ask<Shape extends Fields>(scope: Scope, options: Ask<Shape>): Promise<Reply<Shape>> {
  const { run, frame } = scope;

  async function askOnce(id: string, problem?: string): Promise<Reply<Shape>> {
    if (frame.ended) throw new CallError("cancelled", "The strategy has already ended.");
    const call = prepareCall(scope, options, id, problem);
    const { reply, outputTokens } = await run.world.call(scope, call);
    if (reply.stopReason === "refusal") {
      throw new CallError("refusal", `The model refused. ${reply.text.slice(0, 200)}`.trim());
    }
    const read = readReply(reply, call.shape, run.rules);
    const again = problem !== undefined;
    if (read.ok) {
      run.trace.emit({ type: "call.read", id, parent: frame.id, ok: true, again, guessed: read.guessed });
      read.values.outputTokens = outputTokens;
      return read.values as Reply<Shape>;
    }
    run.trace.emit({ type: "call.read", id, parent: frame.id, ok: false, again, problem: read.problem });
    if (reply.stopReason === "length") {
      const remedy = `Raise the budget, or maxOutputTokens of role "${call.role}".`;
      throw new CallError("cut-off", `The reply was cut off after ${outputTokens} tokens. ${remedy}`);
    }
    if (again) throw new CallError("unreadable", `The reply could not be read: ${read.problem}.`);
    return askOnce(`${id}/again`, read.problem);
  }

  return tracked(scope, askOnce(`${scope.id}/${scope.steps++}`));
}
