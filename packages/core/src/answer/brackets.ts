/** Visits each character outside quotes with the bracket depth around it, until `visit` returns true. */
function scan(text: string, from: number, visit: (index: number, depth: number) => boolean | void): number {
  let depth = 0;
  let quote: string | undefined;
  for (let index = from; index < text.length; index++) {
    const character = text.charAt(index);
    if (quote) {
      if (character === "\\") index++;
      else if (character === quote) quote = undefined;
    } else if (`"'`.includes(character) && (index === from || /[\s([{,:=]/.test(text.charAt(index - 1)))) {
      quote = character;
    } else {
      if (")]}".includes(character)) depth--;
      if (visit(index, depth)) break;
      if ("([{".includes(character)) depth++;
    }
  }
  return depth;
}

/** The index of the bracket that closes the one at `open`. Any kind closes any other, as in the interval `(1, 6]`. */
export function closingBracket(text: string, open: number): number | undefined {
  let close: number | undefined;
  scan(text, open, (index, depth) => {
    if (index > open && depth === 0) close = index;
    return close !== undefined;
  });
  return close;
}

/** The index of the brace that closes the LaTeX group at `open`, where quotes and other brackets mean nothing. */
export function closingBrace(text: string, open: number): number | undefined {
  let depth = 0;
  for (let index = open; index < text.length; index++) {
    if (text[index] === "\\") index++;
    else if (text[index] === "{") depth++;
    else if (text[index] === "}" && --depth === 0) return index;
  }
  return undefined;
}

export function leavesBracketOpen(text: string): boolean {
  return scan(text, 0, () => false) > 0;
}

/** Splits at each `separator` that is outside all brackets and quotes. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const sticky = new RegExp(separator.source, `${separator.flags}y`);
  const parts: string[] = [];
  let from = 0;
  scan(text, 0, (index, depth) => {
    if (depth > 0 || index < from) return;
    sticky.lastIndex = index;
    if (!sticky.test(text)) return;
    parts.push(text.slice(from, index).trim());
    from = sticky.lastIndex;
  });
  return [...parts, text.slice(from).trim()];
}
