import type { Model, Models, Stage, Strategy } from "@tl/core";
import { isStrategy, listOf } from "../values.js";

export function nestedIn(strategy: Strategy): Strategy[] {
  return Object.values(strategy.options).flat().filter(isStrategy);
}

function modelsOf(strategy: Strategy, inherited: Models): Model[] {
  const { definition, settings } = strategy;
  const own = settings.model ?? inherited;
  const roles = Object.keys(definition.roles ?? { main: {} });
  return [
    ...roles.flatMap((role) => listOf<Model>(settings.roles?.[role]?.model ?? own)),
    ...nestedIn(strategy).flatMap((inner) => modelsOf(inner, own)),
  ];
}

/** What the strategies can call. The loop's own model is not among them when every role has another. */
export function modelsInUse({ stages, model }: { stages: readonly Stage[]; model: Models }): Model[] {
  return stages.flatMap((stage) => stage.strategies).flatMap((strategy) => modelsOf(strategy, model));
}
