export { compatible, type CompatibleOptions, ollama } from "./compatible.js";
export { openai, type OpenAIOptions } from "./openai.js";
export { openrouter, type OpenRouterOptions } from "./openrouter.js";
