/** Plain text in the shape that the terminal, Markdown and HTML all show. */
export interface View {
  title: string;
  sections: Section[];
  notes: string[];
}

export interface Section {
  heading: string;
  summary: string[];
  /** The header row first. Empty when there is nothing to show. */
  table: string[][];
  details: string[];
}
