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
  /** The row that a page highlights, counted from 0 below the header. */
  chosen?: number;
}

/** What every page of the bench starts from. */
export interface Summary {
  view: View;
  /** The sentences that the page leads with, the main one first. */
  finding: string[];
  warnings: string[];
}
