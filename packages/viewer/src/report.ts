// Internal: the bench's pages and charts, drawn from plain data. It may change in any release.
export { reliabilityDiagram, type Curve, type Threshold } from "./chart/confidence.js";
export type { CostPoint, Costs } from "./chart/cost.js";
export { plotToSvg } from "./chart/figure.js";
export { shareAxis, type Plot } from "./chart/plot.js";
export { COLOURS } from "./chart/svg.js";
export type { Answer, Item, Mark, Passage } from "./list/item.js";
export type { Content, Field } from "./page/answer.js";
export { besideOther, changedFields, fieldContent, fieldsIn, votedFields } from "./page/fields.js";
export { passagesOf, toolCallsOf, toolsPassage } from "./page/messages.js";
export {
  calibrationPage,
  comparePage,
  learnPage,
  runPage,
  tunePage,
  type LearnPage,
  type RunPage,
} from "./report/pages.js";
export type { Section, View } from "./report/view.js";
export { whyItWon } from "./page/why.js";
