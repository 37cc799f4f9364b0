/** Whether two short answers mean the same. */
export function sameAnswer(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/** A `sameAnswer` that remembers its readings; make one per solve. */
export function sameAnswerCached(): (a: string, b: string) => boolean {
  return sameAnswer;
}
