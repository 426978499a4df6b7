// A thought bubble for each thing that a pet can want.

import type { Texture } from "three";
import type { Want } from "../../protocol.gen";
import { drawing, HEART, PAPER } from "./drawings";

/** A shape on a square of 128, and its colour. With a width, it is a line. */
type Stroke = [path: string, colour: string, width?: number];

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function sparkle(x: number, y: number, reach: number): string {
  const tips = [`${x + reach} ${y}`, `${x} ${y + reach}`, `${x - reach} ${y}`, `${x} ${y - reach}`];
  return `M${x} ${y - reach}${tips.map((tip) => `Q${x} ${y} ${tip}`).join("")}`;
}

const PICTURES: Record<Want, Stroke[]> = {
  food: [
    [disc(40, 54, 19) + disc(88, 54, 19), "#d9482f"],
    [disc(64, 42, 21), "#f0b13a"],
    ["M6 60H122Q118 96 90 106V114H38V106Q10 96 6 60Z", "#2f7f79"],
  ],
  water: [
    ["M64 4C80 34 104 54 104 82A40 40 0 0 1 24 82C24 54 48 34 64 4Z", "#3f9bdc"],
    ["M42 82Q44 100 60 104", PAPER, 8],
  ],
  cleaning: [
    ["M108 12L66 62", "#8a5a34", 12],
    ["M54 48L84 74Q78 102 58 120Q24 108 6 78Q34 70 54 48Z", "#e6ae3c"],
    [sparkle(106, 96, 22) + sparkle(30, 28, 22), "#3f9bdc"],
  ],
  warmth: [
    ["M60 2C96 28 108 58 106 82A42 42 0 0 1 22 82Q22 58 40 42L46 58Q64 36 60 2Z", "#e8642c"],
    ["M66 62Q86 82 84 98A20 20 0 0 1 44 98Q46 82 66 62Z", "#fbcb4c"],
  ],
  cooling: [
    ["M64 8V120M16 36L112 92M16 92L112 36", "#4aa6d8", 11],
    ["M48 18L64 34L80 18M48 110L64 94L80 110", "#4aa6d8", 9],
  ],
  rest: [
    ["M56 10A54 54 0 1 0 116 78A44 44 0 0 1 56 10Z", "#5a68b8"],
    [sparkle(96, 32, 24), "#f0b13a"],
  ],
  play: [
    [disc(64, 64, 54), "#d9482f"],
    ["M64 10A54 54 0 0 1 64 118A90 90 0 0 0 64 10Z", "#2f7f79"],
    ["M64 10A76 76 0 0 0 64 118A90 90 0 0 0 64 10Z", "#fbcb4c"],
  ],
  company: [[HEART, "#e8607a"]],
  variety: [
    [disc(36, 88, 29), "#d9482f"],
    [disc(94, 90, 27), "#f0b13a"],
    ["M36 54Q36 8 98 8Q98 58 36 54Z", "#5c9a44"],
  ],
  finery: [
    ["M64 64L16 28Q0 64 16 100ZM64 64L112 28Q128 64 112 100Z", "#b45cc0"],
    [disc(64, 64, 17), "#f0b13a"],
  ],
};

const BUBBLE = disc(72, 52, 47) + disc(27, 101, 10) + disc(10, 118, 6);

/** The trail of the bubble ends at the bottom left corner. */
export function thoughtBubble(want: Want): Texture {
  return drawing((pen) => {
    pen.fillStyle = PAPER;
    pen.shadowColor = "#2e1a1466";
    pen.shadowBlur = 4;
    pen.fill(new Path2D(BUBBLE));
    pen.shadowBlur = 0;
    pen.lineCap = "round";
    pen.setTransform(0.5, 0, 0, 0.5, 40, 20);
    for (const [path, colour, width] of PICTURES[want]) {
      pen.fillStyle = pen.strokeStyle = colour;
      if (width) {
        pen.lineWidth = width;
        pen.stroke(new Path2D(path));
      } else {
        pen.fill(new Path2D(path));
      }
    }
  });
}
