import * as dagre from "@dagrejs/dagre";

/** The layout writes its results into these labels. */
export interface GraphLabel {
  rankdir: "LR";
  nodesep: number;
  edgesep: number;
  ranksep: number;
  marginx: number;
  marginy: number;
  width?: number;
  height?: number;
}

export interface NodeLabel {
  width: number;
  height: number;
  x?: number;
  y?: number;
}

export interface EdgeLabel {
  points?: { x: number; y: number }[];
}

interface LayoutGraph {
  setGraph(label: GraphLabel): this;
  setNode(key: string, label: NodeLabel): this;
  setEdge(from: string, to: string, label: EdgeLabel): this;
  node(key: string): NodeLabel;
}

/** dagre's own declarations import without extensions, which NodeNext resolution reads as `any`. */
export const { Graph, layout } = dagre as unknown as {
  Graph: new () => LayoutGraph;
  layout: (graph: LayoutGraph) => void;
};
