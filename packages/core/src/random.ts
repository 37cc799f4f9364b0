/** A 32-bit digest that is the same on every platform. Not for security. */
export function digest(...parts: readonly (string | number)[]): number {
  let state = 0x811c9dc5;
  for (const part of parts) {
    const text = String(part);
    for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
    state = scramble(state + text.length);
  }
  return state;
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** Numbers in [0, 1) that depend only on `parts`. */
export function seededRandom(...parts: readonly (string | number)[]): () => number {
  let state = digest(...parts);
  return () => scramble((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
}

export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
