import type { Options } from "./settings.js";

export interface Node {
  id: string;
  text: string;
  /** The thoughts that this one builds on. A merge or a rewrite replaces its parents, so they are not among them. */
  premises: readonly Node[];
  status: "active" | "retired" | "pruned";
  /** From 0 to 1; absent when the model gave none that could be read. */
  score?: number;
  /** It reaches an answer, which a high score alone does not say: a good plan scores well too. */
  complete?: boolean;
  expanded?: boolean;
  refined?: boolean;
}

export function stepsOf(node: Node | undefined): string {
  return (node ? [...node.premises, node] : []).map(({ text }, i) => `${i + 1}. ${text}`).join("\n");
}

/** The thoughts of one run, and the questions that the search asks of them. */
export class Graph {
  readonly nodes: Node[] = [];

  constructor(private readonly options: Options) {}

  get room(): number {
    return this.options.maxThoughts - this.nodes.length;
  }

  /** Undefined when the graph is full, or already has this thought on these premises. */
  add(text: string, premises: readonly Node[]): Node | undefined {
    const node: Node = { id: String(this.nodes.length + 1), text, premises, status: "active" };
    const steps = stepsOf(node);
    if (this.room <= 0 || this.nodes.some((other) => other.text === text && stepsOf(other) === steps)) return undefined;
    this.nodes.push(node);
    return node;
  }

  /** An unknown score is just enough to be expanded. */
  worth({ score }: Node): number {
    return score ?? this.options.expandScore;
  }

  /** Best first. Among equals the later one leads, as it has had more work. */
  #ranked(): Node[] {
    return this.nodes.toReversed().sort((a, b) => this.worth(b) - this.worth(a));
  }

  active(): Node[] {
    return this.#ranked().filter(({ status }) => status === "active");
  }

  /** The best complete thought that is good enough to build on or, failing that, the best of any kind. */
  best(): Node | undefined {
    const unpruned = this.#ranked().filter(({ status }) => status !== "pruned");
    const floor = Math.min(this.options.expandScore, this.options.acceptScore);
    return unpruned.find((node) => node.complete && this.worth(node) >= floor) ?? unpruned[0];
  }
}
