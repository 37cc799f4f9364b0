export { checkConformance } from "./testing/conformance.js";
export {
  scripted,
  type Script,
  type ScriptedModel,
  type ScriptedOptions,
  type ScriptedReply,
} from "./testing/scripted.js";
