import type { Context } from "../strategy/context.js";
import type { Strategy } from "../strategy/strategy.js";

/** Requests turned down before a strategy counts as not stopping. A wide fan-out meets hundreds at once. */
const MAX_REJECTIONS = 5000;

export interface Watched {
  strategy: Strategy;
  /** Resolves once every `run` begun so far has returned or thrown. */
  ended(): Promise<unknown>;
  /** Resolves if the strategy keeps asking after being turned down. */
  spinning: Promise<void>;
}

/** The same strategy, observed. One that retries for ever would starve every timer, so its requests are left hanging. */
export function watchStrategy(outermost: Strategy): Watched {
  const runs: Promise<unknown>[] = [];
  let rejections = 0;
  let onSpin = (): void => undefined;
  const spinning = new Promise<void>((resolve) => (onSpin = resolve));

  async function counted<T>(request: Promise<T>): Promise<T> {
    try {
      return await request;
    } catch (error) {
      if (++rejections <= MAX_REJECTIONS) throw error;
      onSpin();
      return new Promise(() => undefined);
    }
  }

  const watchContext = (ctx: Context<never>): Context<never> => ({
    ...ctx,
    ask: (options) => counted(ctx.ask(options)),
    tryAsk: (options) => counted(ctx.tryAsk(options)),
    step: (name, work) => counted(ctx.step(name, work)),
    attempt: (inner, limits) => counted(ctx.attempt(watch(inner), limits)),
    map: (items, each, options) => ctx.map(items, (item, inner) => each(item, watchContext(inner)), options),
    explore: (search, limits) => ctx.explore((inner) => search(watchContext(inner)), limits),
  });

  const watch = (strategy: Strategy): Strategy => ({
    ...strategy,
    definition: {
      ...strategy.definition,
      run(ctx) {
        const run = strategy.definition.run(watchContext(ctx as Context<never>));
        runs.push(run);
        return run;
      },
    },
  });

  return { strategy: watch(outermost), ended: () => Promise.allSettled(runs), spinning };
}
