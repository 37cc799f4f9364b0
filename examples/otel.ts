// Traces a solve as OpenTelemetry spans and prints their tree. The model is the simulator.
//
//   npx tsx --conditions=@tl/source examples/otel.ts
import { trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { createLoop } from "@tl/core";
import { mock } from "@tl/core/mock";
import { otelListener } from "@tl/otel";
import { chainOfThought } from "@tl/strategy-cot";
import { direct } from "@tl/strategy-direct";

// An application would export over OTLP instead.
const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();

const loop = createLoop({
  model: mock({ latencyMs: 20 }),
  strategies: [direct(), chainOfThought()],
  critic: { always: true },
});

await trace.getTracer("example").startActiveSpan("POST /ask", async (span) => {
  await loop.solve("What is 6 times 7?", { onEvent: otelListener() });
  span.end();
});

function print(parentId: string | undefined, indent: string): void {
  for (const span of exporter.getFinishedSpans().filter((child) => child.parentSpanContext?.spanId === parentId)) {
    const { "tl.role": role, "gen_ai.usage.output_tokens": tokens } = span.attributes;
    console.log(indent + span.name + (typeof role === "string" ? ` (${role}, ${Number(tokens)} tokens out)` : ""));
    print(span.spanContext().spanId, `${indent}  `);
  }
}

console.log("Simulated: these replies are not a model's.");
print(undefined, "");
