import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A copy of `items` in an order that depends only on the seed. */
export function shuffled<T>(items: readonly T[], seed: number): T[] {
  const random = xoroshiro128plus(seed);
  // The generator's first outputs still resemble its seed.
  random.jump();
  const result: T[] = [];
  items.forEach((item, index) => {
    const place = uniformInt(random, 0, index);
    result[index] = result[place] ?? item;
    result[place] = item;
  });
  return result;
}

/** Deals items into `count` parts of near-equal size, by seed. */
export function deal<T>(items: readonly T[], count: number, seed: number): T[][] {
  const order = shuffled(items, seed);
  return Array.from({ length: count }, (_, part) => order.filter((_item, index) => index % count === part));
}
