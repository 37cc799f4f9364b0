import { ModelError, type Message, type ModelReply, type ModelRequest, type ModelUsage } from "@tl/core";
import { callSeed } from "@tl/core/provider";
import type { ChatHistoryItem, SequenceEvaluateOptions, Token } from "node-llama-cpp";
import type { Engine } from "./engine.js";
import { grammarFor } from "./grammar.js";
import { firstLine } from "./load-error.js";
import type { Slot } from "./sequence-pool.js";

/** An evaluation cannot be interrupted, so a prompt is read in steps this long. */
const READ_STEP_TOKENS = 32;
// node-llama-cpp drops the start of the prompt, silently, once the context is within a token or two of full.
const SPARE_TOKENS = 4;

export function promptTokens({ chatWrapper, model }: Engine, messages: readonly Message[]): Token[] {
  const turns = messages.map(({ role, content }): ChatHistoryItem =>
    role === "assistant" ? { type: "model", response: [content] } : { type: role, text: content },
  );
  const { contextText } = chatWrapper.generateContextState({
    chatHistory: [...turns, { type: "model", response: [] }],
  });
  return contextText.tokenize(model.tokenizer);
}

export async function generate(engine: Engine, request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
  const { model, contextTokens } = engine;
  const prompt = promptTokens(engine, request.messages);
  const cap = Math.min(request.maxOutputTokens, contextTokens - prompt.length - SPARE_TOKENS);
  if (cap < 1) {
    throw new ModelError(
      `The prompt is ${prompt.length} tokens and the model's context holds ${contextTokens}. Shorten it, or raise contextTokens.`,
      { code: "context-length", billed: false },
    );
  }
  const sampling = await samplingFor(engine, request);

  return engine.pool.use(prompt, signal, async (slot) => {
    const { sequence, evaluationPriority, nextBatch } = slot;
    const output: Token[] = [];
    const usage = (): ModelUsage => ({ inputTokens: prompt.length, outputTokens: output.length, costUsd: 0 });
    try {
      await readPrompt(slot, prompt.slice(0, -1), signal);
      let text = "";
      for await (const token of sequence.evaluate(prompt.slice(-1), { ...sampling, evaluationPriority })) {
        output.push(token);
        if (model.isEogToken(token)) break;
        text = model.detokenize(output);
        const stops = (request.stop ?? []).map((stop) => text.indexOf(stop)).filter((at) => at >= 0);
        if (stops.length > 0) return { text: text.slice(0, Math.min(...stops)), stopReason: "done", usage: usage() };
        if (output.length >= cap) return { text, stopReason: "length", usage: usage() };
        await nextBatch();
        signal.throwIfAborted();
      }
      return { text, stopReason: "done", usage: usage() };
    } catch (cause) {
      const code = signal.aborted ? "aborted" : "model-error";
      throw new ModelError(`The embedded model stopped: ${firstLine(cause)}.`, { code, usage: usage(), cause });
    }
  });
}

async function samplingFor({ runtime, model }: Engine, request: ModelRequest): Promise<SequenceEvaluateOptions> {
  const grammar = request.jsonSchema && (await grammarFor(model.llama, request.jsonSchema));
  return {
    temperature: request.temperature ?? 0.7,
    topP: request.topP,
    seed: callSeed(request),
    grammarEvaluationState: grammar && new runtime.LlamaGrammarEvaluationState({ model, grammar }),
    yieldEogToken: true,
  };
}

/** Evaluates whatever part of `tokens` the sequence does not hold from its last call. */
async function readPrompt(slot: Slot, tokens: Token[], signal: AbortSignal): Promise<void> {
  const { sequence, evaluationPriority, nextBatch } = slot;
  await sequence.adaptStateToTokens(tokens, false);
  for (;;) {
    await nextBatch();
    signal.throwIfAborted();
    const unread = tokens.slice(sequence.nextTokenIndex, sequence.nextTokenIndex + READ_STEP_TOKENS);
    if (unread.length === 0) return;
    await sequence.evaluateWithoutGeneratingNewTokens(unread, { evaluationPriority });
  }
}
