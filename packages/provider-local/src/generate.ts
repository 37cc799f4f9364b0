import { createHash } from "node:crypto";
import { ModelError, type Message, type ModelReply, type ModelRequest, type ModelUsage } from "@tl/core";
import type { ChatHistoryItem, LlamaContextSequence, Token } from "node-llama-cpp";
import type { Engine } from "./engine.js";
import { grammarFor } from "./grammar.js";
import { firstLine } from "./load-error.js";

const READ_STEP_TOKENS = 32;
// node-llama-cpp drops the start of the prompt, silently, once the context is within a token or two of full.
const SPARE_TOKENS = 4;

export function promptTokens({ chatWrapper, model }: Engine, messages: readonly Message[]): Token[] {
  return chatWrapper.generateContextState({ chatHistory: chatHistory(messages) }).contextText.tokenize(model.tokenizer);
}

export async function generate(engine: Engine, request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
  const prompt = promptTokens(engine, request.messages);
  const room = engine.contextTokens - prompt.length - SPARE_TOKENS;
  if (room < 1) {
    throw new ModelError(
      `The prompt is ${prompt.length} tokens and the model's context holds ${engine.contextTokens}. Shorten it, or raise contextTokens.`,
      { code: "context-length", billed: false },
    );
  }
  const grammar = request.jsonSchema && (await grammarFor(engine.model.llama, request.jsonSchema));

  return engine.pool.use(prompt, signal, async (sequence) => {
    const before = sequence.tokenMeter.getState();
    const usage = (): ModelUsage => ({
      inputTokens: prompt.length,
      outputTokens: sequence.tokenMeter.diff(before).usedOutputTokens,
      costUsd: 0,
    });
    const chat = new engine.runtime.LlamaChat({ contextSequence: sequence, chatWrapper: engine.chatWrapper });
    try {
      await readPrompt(sequence, prompt, signal);
      const { response, fullResponse, metadata } = await chat.generateResponse(chatHistory(request.messages), {
        maxTokens: Math.min(request.maxOutputTokens, room),
        temperature: request.temperature ?? 0.7,
        topP: request.topP,
        seed: createHash("sha256").update(`${request.seed} ${request.callId}`).digest().readUInt32BE(),
        customStopTriggers: request.stop,
        // Working through a problem repeats its numbers, which the default penalty would discourage.
        repeatPenalty: false,
        contextShift: { size: 1 },
        grammar,
        signal,
      });
      const thoughts = fullResponse.flatMap((part) => (typeof part === "string" ? [] : part.text));
      return {
        text: response,
        ...(thoughts.length > 0 && { reasoning: thoughts.join("\n") }),
        stopReason: metadata.stopReason === "maxTokens" ? "length" : "done",
        usage: usage(),
      };
    } catch (cause) {
      const code = signal.aborted ? "aborted" : "model-error";
      throw new ModelError(`The embedded model stopped: ${firstLine(cause)}.`, { code, usage: usage(), cause });
    } finally {
      chat.dispose({ disposeSequence: false });
    }
  });
}

/** Reads all but the last token in small steps: left to the chat, a long prompt could not be aborted part-way. */
async function readPrompt(sequence: LlamaContextSequence, prompt: Token[], signal: AbortSignal): Promise<void> {
  const known = prompt.slice(0, -1);
  await sequence.adaptStateToTokens(known, false);
  for (let at = sequence.nextTokenIndex; at < known.length; at += READ_STEP_TOKENS) {
    signal.throwIfAborted();
    await sequence.evaluateWithoutGeneratingNewTokens(known.slice(at, at + READ_STEP_TOKENS));
  }
}

function chatHistory(messages: readonly Message[]): ChatHistoryItem[] {
  const turns = messages.map(({ role, content }): ChatHistoryItem =>
    role === "assistant" ? { type: "model", response: [content] } : { type: role, text: content },
  );
  return [...turns, { type: "model", response: [] }];
}
