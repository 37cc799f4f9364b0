import { withDetails, type Reader } from "../reading.js";

const STRING = /^(?:'((?:\\.|[^'\\])*)'|"((?:\\.|[^"\\])*)"|“([^”]*)”|‘([^’]*)’)$/s;

/**
 * A quoted string, where case and spaces matter. Double quotes are also how prose cites a word, so `"Paris"` matches
 * an unquoted `paris`, though never `"paris"`.
 */
export const readLiteral: Reader = (text, read) => {
  const content = STRING.exec(text)?.slice(1).join("");
  if (content === undefined) return undefined;
  const key = content.replace(/\\(['"])/g, "$1");
  const cited = text.startsWith("'") || content !== content.trim() ? [] : withDetails(read(content), { quoted: key });
  return [{ kind: "literal", key }, ...cited];
};
