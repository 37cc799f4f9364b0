export type Shape = "circle" | "diamond" | "rect" | "triangle";

export interface Point {
  x: number;
  y: number;
  /** The interval of `y`. */
  low?: number;
  high?: number;
  /** Printed beside the point. Where there is no room, it gets a number, and a line in the key below the chart. */
  label?: string;
  /** All that is known of it, shown when it is pointed at. */
  tip?: string;
  /** In pixels. 0 draws no marker. */
  size?: number;
  shape?: Shape;
  /** Ringed, and labelled first. */
  chosen?: boolean;
}

export interface Series {
  /** For the legend. */
  name?: string;
  colour: string;
  line?: "solid" | "dashed";
  shape?: Shape;
  points: Point[];
}

export interface Axis {
  name: string;
  format: (value: number) => string;
  /** Uses a log scale if the values lie far apart. */
  mayBeLog?: boolean;
  /** Values that the axis shows whatever the data. */
  include?: number[];
  /** What it never runs past. */
  bounds?: [number, number];
}

/** A chart as plain data. */
export interface Plot {
  caption: string;
  x: Axis;
  y: Axis;
  series: Series[];
  /** A level line, such as a target. */
  limit?: { name: string; y: number };
}

export const shareAxis = (name: string, include?: number[]): Axis => ({
  name,
  include,
  bounds: [0, 1],
  format: (share) => `${Number((100 * share).toFixed(2))}%`,
});
