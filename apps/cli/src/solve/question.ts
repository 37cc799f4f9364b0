import { readStream, readText } from "@tl/config/app";
import { UsageError } from "@tl/core";

export interface InputFlags {
  problem?: string;
  problemFilename?: string;
  context?: string;
  replay?: string;
  config?: string;
}

async function readInput(file: string): Promise<string> {
  return (await (file === "-" ? readStream(process.stdin, "standard input") : readText(file))).trimEnd();
}

/** The question from the arguments, `--problem`, a file or stdin, and the context that goes before it. */
export async function readQuestion(
  words: readonly string[],
  { problem, problemFilename, context }: InputFlags,
): Promise<{ question: string; context?: string }> {
  const typed = words.length > 0 ? words.join(" ") : undefined;
  const given = [typed, problem, problemFilename].filter((source) => source !== undefined);
  if (given.length === 0) {
    throw new UsageError(
      'No question was given. Put it before the flags, as in tl "question", or write - to read stdin.',
    );
  }
  if (given.length > 1) throw new UsageError("Give one question: as an argument, with --problem or in a file.");
  const file = typed === "-" ? typed : problemFilename;
  if (file === "-" && context === "-") throw new UsageError("Stdin can hold the question or the context, not both.");
  const question = file === undefined ? (typed ?? problem ?? "") : await readInput(file);
  // Core checks this too, but only after a model has been downloaded.
  if (!question.trim()) throw new UsageError("The question is empty. Give one to solve.");
  return { question, context: context === undefined ? undefined : await readInput(context) };
}
