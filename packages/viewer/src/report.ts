// Internal: the bench's page and charts, drawn from plain data. It may change in any release.
export { AXIS, COLOURS, drawSvg } from "./report/chart.js";
export { reliabilityDiagram, riskCoverageCurve, type Curve } from "./report/confidence-charts.js";
export type { CostChart } from "./report/cost-chart.js";
export { reportPage } from "./report/page.js";
export type { QuestionList, Result } from "./report/questions.js";
export { STYLE } from "./report/style.js";
export type { Section, View } from "./report/view.js";
