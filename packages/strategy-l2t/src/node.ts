export const VERDICTS = ["continue", "final", "backtrack", "terminate"] as const;

export interface Node {
  id: string;
  text: string;
  /** Absent for the root, which is the question. */
  parent?: Node;
  answer?: string;
  /** Both are absent when the classifier failed or could not be read. */
  verdict?: (typeof VERDICTS)[number];
  score?: number;
  /** The caller's verifier passed its answer. */
  verified?: boolean;
}

/** From the first thought down to this one, without the root. */
export function pathTo(node: Node): Node[] {
  return node.parent ? [...pathTo(node.parent), node] : [];
}

/** The node after its nearest `ancestors`, numbered by depth. */
export function stepsTo(node: Node, ancestors = Infinity): string {
  const lines = pathTo(node).map(({ text }, i) => `${i + 1}. ${text}`);
  return lines.slice(-ancestors - 1).join("\n");
}

export function withResult(text: string, { answer }: Node): string {
  return answer === undefined ? text : `${text}\nResult: ${answer}`;
}

/** The steps as a model is shown them. */
export function show(node: Node, ancestors?: number): string {
  return withResult(stepsTo(node, ancestors) || "(none)", node);
}

export function isDeadEnd({ verdict }: Node): boolean {
  return verdict === "backtrack" || verdict === "terminate";
}

/** Verified and final thoughts first, then by score with an unknown one in the middle, then the deepest. */
export function bestFirst(nodes: readonly Node[]): Node[] {
  return nodes.toSorted(
    (a, b) =>
      Number(b.verified ?? false) - Number(a.verified ?? false) ||
      Number(b.verdict === "final") - Number(a.verdict === "final") ||
      (b.score ?? 0.5) - (a.score ?? 0.5) ||
      pathTo(b).length - pathTo(a).length,
  );
}
