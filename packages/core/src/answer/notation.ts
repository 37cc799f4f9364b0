const SYMBOLS = new Map(
  Object.entries({
    pi: "π",
    infty: "∞",
    pm: "±",
    cup: "∪",
    in: "∈",
    emptyset: "∅",
    varnothing: "∅",
    circ: "°",
    degree: "°",
    times: "×",
    cdot: "*",
    div: "/",
    approx: "≈",
    le: "≤",
    leq: "≤",
    ge: "≥",
    geq: "≥",
    ne: "≠",
    neq: "≠",
    alpha: "α",
    beta: "β",
    gamma: "γ",
    theta: "θ",
    lambda: "λ",
    mu: "μ",
    sigma: "σ",
    phi: "φ",
    omega: "ω",
    lt: "<",
    gt: ">",
    langle: "(",
    rangle: ")",
    dfrac: "\\frac",
    tfrac: "\\frac",
    cfrac: "\\frac",
    leqslant: "≤",
    geqslant: "≥",
    dbinom: "\\binom",
    tbinom: "\\binom",
    Omega: "Ω",
    Delta: "Δ",
    delta: "δ",

    bigl: "",
    bigr: "",
    Bigl: "",
    Bigr: "",
    left: "",
    right: "",
    big: "",
    Big: "",
    displaystyle: "",
    quad: " ",
    qquad: " ",
  }),
);
const STYLED = /\\(?:text(?:bf|it|rm|tt|normal)?|math(?:rm|bf|it|sf)|mbox|operatorname|boxed)\s?\{([^{}]*)\}/g;

/** Gives LaTeX and Unicode mathematics one plain spelling. Only `\frac` and `\sqrt` are left for the readers. */
export function plainNotation(text: string): string {
  return fromLatex(fromUnicode(text)).replace(/\s+/g, " ").trim();
}

function fromUnicode(text: string): string {
  // NFKC alone would turn 2³ into 23 and 1½ into 11/2.
  return text
    .replace(/[⁻⁰¹²³⁴-⁹]+/g, (power) => `^{${power}}`)
    .replace(/[₀-₉]+/g, (index) => `_{${index}}`)
    .replace(/(?<=\d)[¼-¾⅐-⅞]/g, " $&")
    .replaceAll("º", "°")
    .normalize("NFKC")
    .replace(/[−–‐]/g, "-")
    .replace(/[⁄÷]/g, "/")
    .replace(/[·⋅]/g, "*")
    .replace(/[‘’]/g, "'")
    .replace(/\u200b|\ufe0f/g, "")
    .replaceAll("<=", "≤")
    .replaceAll(">=", "≥")
    .replace(/√ ?(\d+)/g, "\\sqrt{$1}")
    .replaceAll("√", "\\sqrt ");
}

function fromLatex(text: string): string {
  return text
    .replace(/\\begin\{[pb]matrix\}(.*?)\\end\{[pb]matrix\}/gs, (_, body: string) => matrixAsTuple(body))
    .replace(/(?<!\\)\$([^$]*[^$\s\\])\$(?!\d)/g, "$1")
    .replace(/,\\! ?|\{,\}/g, ",")
    .replace(/\\[!()[\]]/g, "")
    .replace(/\\[,;: ]|(?<=[\w{}])~/g, " ")
    .replace(STYLED, " $1")
    .replace(STYLED, " $1")
    .replace(/\\([a-zA-Z]+)/g, (command, name: string) => SYMBOLS.get(name) ?? command)
    .replace(/\\([$%{}&#])/g, "$1")
    .replace(/\^ ?(?:°|\{°\})/g, "°")
    .replace(/([_^])\{(-?\d+|[a-zA-Z])\}(?!\d)/g, "$1$2")
    .replace(/\\(frac|sqrt) ?([\dπa-z])/g, "\\$1{$2}")
    .replace(/(\\frac ?\{[^{}]*\}) ?([\dπa-z])/g, "$1{$2}");
}

function matrixAsTuple(body: string): string {
  const rows = body.split("\\\\").filter((row) => row.trim());
  return `(${rows.map((row) => (row.includes("&") ? `(${row.replaceAll("&", ",")})` : row)).join(",")})`;
}
