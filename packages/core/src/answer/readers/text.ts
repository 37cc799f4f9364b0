import type { Meaning } from "../reading.js";

/** Words, or notation that no other reader knows. Symbols count: `C++` is not `C#`. */
export function readText(text: string): Meaning {
  // In a formula, M and m are two things.
  const details =
    /[\\^Α-Ωα-ω]/.test(text) && !/\p{L}{5}/u.test(text) ? { letters: text.replace(/\P{L}/gu, "") } : undefined;
  return [{ kind: "text", key: foldText(text), ...(details && { details }) }];
}

/** Evens out case, accents, spacing, a leading article and the punctuation between words. */
export function foldText(text: string): string {
  return withoutAccents(text)
    .toLowerCase()
    .replace(/^(?:the|an?) (?=\p{L}{3})/u, "")
    .replace(/(?<=\d) ?[x×*] ?(?=\d)/g, "×")
    .replaceAll("*", "×")
    .replace(/(?<=\p{L}{2})(?:-(?=\p{L}{2})|[,;](?= ?\p{L})|!$)| — /gu, " ")
    .replace(/(?<=\p{L})\.(?= |$)|(?<=\b\p{L})\.(?=\p{L}\b)/gu, "")
    .replaceAll(" & ", " and ")
    .replace(/ +/g, " ")
    .replace(/ ?([^\p{L}\p{N}\p{M} .]) ?/gu, "$1")
    .trim();
}

/** Only Latin letters lose their marks: in other scripts a mark makes another letter. */
export function withoutAccents(text: string): string {
  return text
    .replaceAll("æ", "ae")
    .replaceAll("œ", "oe")
    .replaceAll("ø", "o")
    .replaceAll("ß", "ss")
    .normalize("NFD")
    .replace(/(?<=[a-z])[\u0300-\u036f]+/gi, "");
}
