import { parseJson } from "../answer/json.js";
import { isRecord } from "../canonical-json.js";
import type { ToolCall } from "../model/message.js";

function objectIn(text: string | undefined, parse: (text: string) => unknown): Record<string, unknown> | undefined {
  try {
    const value = parse(text ?? "");
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A call as a model wrote it. Some servers give no id, and no text for a call without arguments. */
export function toolCall(id: string | null | undefined, name: string, written: string): ToolCall {
  const argumentsText = written.trim() ? written : "{}";
  return {
    id: id || `call_${crypto.randomUUID().replaceAll("-", "")}`,
    name,
    arguments: objectIn(argumentsText, JSON.parse) ?? {},
    argumentsText,
  };
}

/** A call's arguments as an object whose long numbers `stringifyJson` writes exactly. */
export function exactArguments(call: ToolCall): Record<string, unknown> {
  return objectIn(call.argumentsText, parseJson) ?? call.arguments;
}
