// Each roof's flag and awning, and the long pennant of last week's best keepers.

import { Vector3 } from "three";
import { type Neighbour, PLOT_COUNT } from "../../../../state/street/neighbourhood";
import { roofColours } from "../../../../state/street/roof-colours";
import { PAPER } from "../../../effects/drawings";
import { type Picture, Strips } from "../../../effects/strips";
import { drawEmblem } from "./emblems";
import type { Plot } from "./plots";

const LAYOUT = {
  strips: 3 * PLOT_COUNT,
  pictures: 2 * PLOT_COUNT + 1,
  segments: 10,
  width: 192,
  height: 128,
};
const SWALLOWTAIL = "M0 0H192L150 64L192 128H0Z";
const STREAMER = "M0 0L192 64L0 128Z";

/** In metres. */
const FLAG = { length: 1.65, height: 1.1 };
const PENNANT = { length: 3.6, height: 1 };
const AWNING_HEM = new Vector3(0, -1.15, 0.7);
/** The loft on show is seen from close by, so its flags are smaller. */
const NEAR_SCALE = 0.55;
const AWNING_STRIPES = 11;

const PENNANT_PICTURE: Picture = {
  key: "pennant",
  draw(pen) {
    const streamer = new Path2D(STREAMER);
    pen.clip(streamer);
    pen.fillStyle = "#ffc21f";
    pen.fill(streamer);
    pen.strokeStyle = "#8f2d1c";
    pen.lineWidth = 18;
    pen.stroke(streamer);
    return undefined;
  },
};

function flagPicture(roof: number): Picture {
  return {
    key: `flag ${roof}`,
    draw(pen) {
      pen.fillStyle = roofColours(roof).colour;
      pen.fill(new Path2D(SWALLOWTAIL));
      drawEmblem(pen, roof, { x: 74, y: 64, radius: 42 });
      return undefined;
    },
  };
}

/** Stripes with a scalloped hem. */
function awningPicture(roof: number): Picture {
  return {
    key: `awning ${roof}`,
    draw(pen) {
      const width = LAYOUT.width / AWNING_STRIPES;
      const hem = { x: width / 2, y: 30 };
      for (let stripe = 0; stripe < AWNING_STRIPES; stripe++) {
        pen.fillStyle = stripe % 2 ? PAPER : roofColours(roof).colour;
        pen.beginPath();
        pen.roundRect(stripe * width, 0, width, LAYOUT.height, [0, 0, hem, hem]);
        pen.fill();
      }
      return undefined;
    },
  };
}

/** Where the flag being laid is tied to its pole. */
const hoist = new Vector3();

export class Flags {
  private readonly strips = new Strips(LAYOUT, { alphaTest: 0.5 });
  readonly object = this.strips.object;

  constructor(private readonly plots: Plot[]) {}

  show(neighbours: Neighbour[], time: number): void {
    this.strips.clear();
    for (const { plot, roof, pennant } of neighbours) {
      const { masthead, awning } = this.plots[plot] as Plot;
      const scale = plot === 0 ? NEAR_SCALE : 1;
      const phase = 4.2 * time + 2.4 * plot;
      hoist.copy(masthead);
      if (pennant) {
        this.fly(PENNANT_PICTURE, PENNANT, scale, 1.3 * phase);
        hoist.y -= scale * (PENNANT.height + 0.08);
      }
      this.fly(flagPicture(roof), FLAG, scale, phase);
      this.hang(roof, awning);
    }
  }

  private fly(picture: Picture, size: typeof FLAG, scale: number, phase: number): void {
    this.strips.lay(picture, (section, along) => {
      const out = along * size.length;
      const wave = 3.6 * out - phase;
      const droop = 0.1 * out * along - 0.05 * out * Math.sin(0.6 * wave);
      section.top.set(0.94 * out, -droop, 0.2 * along * Math.sin(wave));
      section.top.multiplyScalar(scale).add(hoist);
      section.bottom.copy(section.top).y -= scale * size.height;
      section.light = 0.86 + 0.2 * Math.cos(wave);
    });
  }

  private hang(roof: number, [left, right]: Vector3[]): void {
    if (left && right) {
      this.strips.lay(awningPicture(roof), (section, along) => {
        section.top.lerpVectors(left, right, along);
        section.bottom.copy(section.top).add(AWNING_HEM);
        section.light = 0.9;
      });
    }
  }
}
