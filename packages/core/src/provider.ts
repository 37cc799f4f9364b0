export { type Endpoint, resolveEndpoint, type Vendor } from "./provider/endpoint.js";
export { type Exchange, exchange } from "./provider/exchange.js";
export { strictSchema } from "./provider/strict-schema.js";
export { withCacheWrites } from "./provider/cache-writes.js";
export { listedPrice } from "./provider/listed-price.js";
export { checkProviderOptions, type ProviderOptions } from "./provider/options.js";
export { splitAtSharedPrefix } from "./provider/shared-prefix.js";
export { callSeed } from "./provider/call-seed.js";
export { thinkingRoom, thinksByDefault } from "./provider/thinking.js";
