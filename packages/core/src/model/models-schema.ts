import { z } from "zod";
import { isRecord } from "../canonical-json.js";
import { describeIssues } from "../usage-error.js";
import { modelList, type Model, type Models } from "./model.js";
import { priceSchema } from "./price.js";

const isModel = (value: unknown): value is Model =>
  isRecord(value) && typeof value.id === "string" && typeof value.generate === "function";

const tokens = z.number().nonnegative().nullish();
/** What reservations are worked out from. */
const termsSchema = z.object({ price: priceSchema.nullish(), thinkingTokens: tokens, inputOverheadTokens: tokens });

export const modelsSchema = z
  .custom<Models>(
    (value) => (Array.isArray(value) ? value.length > 0 && value.every(isModel) : isModel(value)),
    "expected a model ({ id, generate }) or a list of models",
  )
  .superRefine((models, context) => {
    for (const model of modelList(models)) {
      const { error } = termsSchema.safeParse(model);
      if (error) context.addIssue(`"${model.id}" has a bad ${describeIssues(error)}`);
    }
  });
