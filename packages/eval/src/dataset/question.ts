import type { Message } from "@tl/core";

export interface Question {
  id: string;
  input: string | Message[];
  context?: string;
  /** Every accepted answer, the main one first. A typed gold is JSON text. */
  golds: string[];
  /** Set where many answers are right, so that a program must decide. */
  checker?: "game24";
  /** A recording's own verdicts, as pairs of answer and whether it was right. */
  labels?: [string, boolean][];
}

/** One recorded reply. A `null` answer means that the recording's parser found none. */
export interface Sample {
  source?: string;
  text?: string;
  answer?: string | null;
  correct?: boolean;
  score?: number;
  tokens?: number;
}

export interface Dataset {
  name: string;
  questions: Question[];
  /** Recorded replies by question id. Read only when asked for. */
  recordings: Map<string, Sample[]>;
  warnings: string[];
}

/** The last thing that the user said. */
export function questionText({ input }: Question): string {
  return typeof input === "string" ? input : (input.at(-1)?.content ?? "");
}
