const MAX_CHARS = 400;
// Hiding anything shorter would garble the message and protect nothing.
const MIN_SECRET_CHARS = 4;
// Servers also echo keys half masked, which no exact search finds.
const KEY_LIKE = /\b(?:sk-[\w*.-]{6,}|Bearer [\w*.~+/=-]{8,})|[\w-]+\*{3,}[\w-]*/g;

/** A server's or an SDK's words as one short line with no secret and no control character. */
export function redact(text: string, secrets: readonly string[]): string {
  const spellings = secrets
    .flatMap((secret) => [secret, secret.replace(/^(?:Bearer|Basic) +/i, "")])
    .filter((secret) => secret.length >= MIN_SECRET_CHARS)
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      new URLSearchParams([["", secret]]).toString().slice(1),
    ])
    .sort((a, b) => b.length - a.length);
  const line = spellings
    .reduce((rest, secret) => rest.replaceAll(secret, "[hidden]"), text)
    .slice(0, 2 * MAX_CHARS)
    .replace(KEY_LIKE, "[hidden]")
    .replace(/[\s\p{Cc}\p{Cf}]+/gu, " ")
    .replace(/^ |[ .]+$/g, "");
  return line.length > MAX_CHARS ? `${line.slice(0, MAX_CHARS)}…` : line;
}
