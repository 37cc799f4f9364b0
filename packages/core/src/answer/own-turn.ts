import { findMarkers } from "./markers.js";

/** A model that does not stop may go on to invent another question and answer that too. */
export function ownTurn(text: string): string {
  const next = text.search(/\n\n(?:Q|Question|Human|User): /);
  const before = text.slice(0, Math.max(next, 0));
  return findMarkers(before).length > 0 && !/^(?:Q|Question)\b/m.test(before) ? before : text;
}
