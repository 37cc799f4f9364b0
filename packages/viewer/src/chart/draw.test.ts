import { expect, test } from "vitest";
import { drawPlot } from "./draw.js";

test("an axis goes below zero only if its values do", () => {
  const points = [
    { x: 1.5, y: -11 },
    { x: 10, y: 0.3 },
  ];
  const x = { name: "Saving", format: (ratio) => `${ratio}x`, include: [0] };
  const y = { name: "Points", format: String };
  const { svg } = drawPlot({ caption: "", x, y, series: [{ colour: "red", points }] }, 960, 460);
  expect(svg).toMatch(/>0x</);
  expect(svg).not.toMatch(/>-\d+x</);
  expect(svg).toMatch(/>-10</);
});
