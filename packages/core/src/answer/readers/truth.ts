import type { Meaning } from "../reading.js";

const VERDICT =
  /^(yes|no|true|false)(?:!?$|(?:[,.!;:]| ?[-—]) (\S+ .+|never|always)$| (?:it|they|he|she) (?:is|are|can|do|does)(?: ?not|n't)?$)/i;
const SECOND_VERDICT = /(?:^|[,;] |\b(?:and|or|but) )(?:yes|no|true|false)(?:$|[,;]| (?:and|or|if)\b)|\botherwise\b/i;

/** Yes or no, true or false, alone or with a reason: "No, the sum is odd". */
export function readTruth(text: string): Meaning | undefined {
  const [, verdict, reason = ""] = VERDICT.exec(text) ?? [];
  if (!verdict || SECOND_VERDICT.test(reason)) return undefined;
  return [{ kind: "truth", key: String(/^[yt]/i.test(verdict)) }];
}
