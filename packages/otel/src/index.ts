export { otelListener, type OtelOptions, recordSpans } from "./otel.js";
