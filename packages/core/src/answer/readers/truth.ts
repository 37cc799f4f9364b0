import type { Meaning } from "../reading.js";

const VERDICT = /^(yes|no|true|false)(?:!?$|(?:[,.!;:]| ?[-—]) (\S+ .+)$)/i;
const SECOND_VERDICT =
  /^(?:and |or |but )?(?:yes|no|true|false)(?:$|[,;]| and | or )|\b(?:or|and|wait|actually),? (?:yes|no|true|false)$/i;

/** Yes or no, true or false, alone or with a reason: "No, the sum is odd". */
export function readTruth(text: string): Meaning | undefined {
  const [, verdict, reason = ""] = VERDICT.exec(text) ?? [];
  if (!verdict || SECOND_VERDICT.test(reason)) return undefined;
  return [{ kind: "truth", key: String(/^[yt]/i.test(verdict)) }];
}
