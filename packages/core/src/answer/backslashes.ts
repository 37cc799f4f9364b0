// JSON would read LaTeX's \frac as a form feed and "rac".
const BACKSLASH = /\\\\|\\(?=frac|boxed|begin|beta|text|times|theta|tan|right|neq|u(?![\da-fA-F]{4})|[^"'/bfnrtu])/g;

/** Escapes the backslashes that a model forgot to, as in a path, a pattern or LaTeX. Repair would drop them. */
export function keepBackslashes(json: string): string {
  return json.replace(BACKSLASH, "\\\\");
}
