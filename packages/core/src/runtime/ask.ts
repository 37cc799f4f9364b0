import type { Hold } from "../budget/account.js";
import { conversation } from "../question/question.js";
import type { Fields, Reply, ReplyShape } from "../reply/field.js";
import { formatInstructions, reminder } from "../reply/instructions.js";
import { jsonSchemaOf } from "../reply/json.js";
import { readReply } from "../reply/read.js";
import type { AskOptions } from "../strategy/context.js";
import { fillPrompt } from "../strategy/prompt.js";
import { UsageError } from "../usage-error.js";
import { CallError } from "../model/failure.js";
import type { Call } from "./call.js";
import type { Scope } from "./scope.js";

/** What core's own calls can set beyond a strategy's. */
export interface Ask<Shape extends Fields> extends AskOptions<Shape> {
  json?: boolean;
  floorTokens?: number;
  hold?: Hold | "all";
}

const DEFAULT_OUTPUT_TOKENS = 1024;
/** A role's own cap is sized for a short answer, and would cut an essay off. */
const ANSWER_ROOM: Partial<Record<ReplyShape["answer"]["kind"], number>> = { long: 4096, either: 2048, typed: 2048 };

export function prepareCall(scope: Scope, ask: Ask<Fields>, step = 0, problem?: string): Call {
  const { solve, roles, path } = scope;
  const [firstRole = "main"] = Object.keys(roles);
  const name = ask.role ?? ("main" in roles ? "main" : firstRole);
  const role = roles[name];
  if (!role) throw new UsageError(`Unknown role "${name}". Declare it in the strategy's roles.`);

  const answers = Object.values(ask.reply).some(({ kind }) => kind === "answer");
  const { form } = solve.rules;
  const json = ask.json ?? (answers && form.kind === "typed");
  const shape: ReplyShape = { fields: ask.reply, answer: form, format: json ? "json" : "labelled" };
  const usual = role.maxOutputTokens ?? DEFAULT_OUTPUT_TOKENS;
  const prompt = fillPrompt(ask.prompt, { question: solve.question.text, ...ask.values });
  return {
    id: `${path.id}/${step}${problem === undefined ? "" : "/again"}`,
    role: name,
    sample: path.sample ?? step,
    models: role.models,
    shape,
    render: (model) => {
      const format = formatInstructions(shape, (model.thinkingTokens ?? 0) > 0);
      const request = [prompt, format, problem && reminder(problem)].filter(Boolean).join("\n\n");
      return conversation(solve.question, request, ask);
    },
    outputTokens: answers && !role.capIsUsers ? Math.max(usual, ANSWER_ROOM[form.kind] ?? 0) : usual,
    floorTokens: Math.min(usual, ask.floorTokens ?? Math.max(64, Math.ceil(usual / 4))),
    temperature: ask.temperature ?? role.temperature,
    topP: ask.topP ?? role.topP,
    stop: ask.stop,
    jsonSchema: json ? jsonSchemaOf(shape) : undefined,
    hold: ask.hold,
  };
}

/** Render, reserve, send, settle, parse; and once more if the reply cannot be read. */
export function ask<Shape extends Fields>(scope: Scope, options: Ask<Shape>): Promise<Reply<Shape>> {
  const { solve, span } = scope;
  const step = scope.path.nextStep();

  async function askOnce(problem?: string): Promise<Reply<Shape>> {
    const call = prepareCall(scope, options, step, problem);
    const { id } = call;
    const { reply, outputTokens } = await solve.effects.call(scope, call);
    if (reply.stopReason === "refusal") {
      throw new CallError("refusal", `The model refused. ${reply.text.slice(0, 200)}`.trim());
    }
    const again = problem !== undefined;
    const read = readReply(reply, call.shape, solve.rules, again);
    if (read.ok) {
      span.trace.emit({ type: "call.read", id, parent: span.id, ok: true, again, guessed: read.guessed });
      read.values.outputTokens = outputTokens;
      return read.values as Reply<Shape>;
    }
    span.trace.emit({ type: "call.read", id, parent: span.id, ok: false, again, problem: read.problem });
    if (reply.stopReason === "length") {
      const remedy = `Raise the budget, or maxOutputTokens of role "${call.role}".`;
      throw new CallError("cut-off", `The reply was cut off after ${outputTokens} tokens. ${remedy}`);
    }
    if (again) throw new CallError("unreadable", `The reply could not be read: ${read.problem}.`);
    return askOnce(read.problem);
  }

  return askOnce();
}
