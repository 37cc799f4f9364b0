/** A call of a tool, with its arguments as JSON text. */
export interface ToolCallText {
  name: string;
  arguments: string;
}

/** One leaf of a typed answer. */
export interface Field {
  pointer: string;
  value: string;
  confidence: number;
  doubtful: boolean;
  /** What other samples said, in words. */
  alternatives?: string;
}

/** What a model said: text, calls of tools, or a typed value by its fields. */
export interface Content {
  text?: string | null;
  toolCalls?: readonly ToolCallText[];
  fields?: readonly Field[];
}

export type Child<Element> = Element | string | false | null | undefined | readonly Child<Element>[];

/** Makes an element, in which a string is always text. Preact's `h` is one, and the page's script has another. */
export type H<Element> = (
  tag: string,
  attributes: Record<string, string | undefined> | null,
  ...children: Child<Element>[]
) => Element;

/** Also runs in the page, from its own source, so it may use nothing from outside itself. */
export function contentView<Element>(h: H<Element>, { text, toolCalls = [], fields = [] }: Content): Child<Element> {
  const calls = toolCalls.map((call) =>
    h(
      "div",
      { class: "tool" },
      h("span", { class: "faint" }, "tool call "),
      h("b", null, h("bdi", null, call.name)),
      h("code", { class: "text" }, call.arguments),
    ),
  );
  if (fields.length === 0) return [text && h("div", { class: "text" }, text), calls];

  const rows = fields.map(({ pointer, value, confidence, doubtful, alternatives }) =>
    h(
      "tr",
      { class: doubtful ? "doubtful" : undefined },
      h("td", null, h("code", { class: "text" }, pointer || "/")),
      h(
        "td",
        null,
        h("div", { class: "text" }, value),
        alternatives && h("div", { class: "faint text" }, alternatives),
      ),
      h("td", { class: "number" }, confidence.toFixed(2), doubtful && h("span", { class: "badge warn" }, "doubtful")),
    ),
  );
  const head = h(
    "tr",
    null,
    h("th", null, "field"),
    h("th", null, "value"),
    h("th", { class: "number" }, "confidence"),
  );
  return [h("table", { class: "fields" }, h("thead", null, head), h("tbody", null, rows)), calls];
}
