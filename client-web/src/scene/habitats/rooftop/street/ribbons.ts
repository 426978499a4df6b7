// The ribbon that trails from each bird of a mix, in its keeper's colour. One side's are plain and
// the other's are banded, for those who cannot tell the colours apart.

import { Vector3 } from "three";
import { roofColours } from "../../../../state/street/roof-colours";
import { PAPER } from "../../../effects/drawings";
import { type Picture, Strips } from "../../../effects/strips";
import type { Frame } from "../../../stage/habitat";
import type { MixBird } from "./mix-bird";

const LAYOUT = { strips: 10, pictures: 2, segments: 20, width: 256, height: 16 };
/** A ribbon lies where its bird has been for so long, and so draws the call in the sky. */
const TRAIL_SECONDS = 0.85;
const HALF_WIDTH = 0.075;
/** Nearer the camera than this, it looks no wider. */
const FULL_WIDTH_METRES = 14;
/** Above the feet, on a flying bird. */
const TAIL_HEIGHT = 0.3;
const BAND_PIXELS = 10;

function pictureOf(roof: number, isBanded: boolean): Picture {
  return {
    key: `${roof} ${isBanded}`,
    draw(pen) {
      pen.fillStyle = roofColours(roof).colour;
      pen.fillRect(0, 0, LAYOUT.width, LAYOUT.height);
      pen.fillStyle = PAPER;
      for (let x = 2 * BAND_PIXELS; isBanded && x < LAYOUT.width; x += 3 * BAND_PIXELS) {
        pen.fillRect(x, 0, BAND_PIXELS, LAYOUT.height);
      }
      return undefined;
    },
  };
}

const here = new Vector3();
const before = new Vector3();
const across = new Vector3();

export class Ribbons {
  private readonly strips = new Strips(LAYOUT, {});
  readonly object = this.strips.object;

  clear(): void {
    this.strips.clear();
  }

  show(bird: MixBird, roof: number, seconds: number, { camera }: Frame): void {
    bird.positionAt(seconds, before).y += TAIL_HEIGHT;
    this.strips.lay(pictureOf(roof, bird.side === 1), (section, along) => {
      const then = seconds - 0.02 - along * TRAIL_SECONDS;
      bird.positionAt(then, here).y += TAIL_HEIGHT + 0.05 * along * Math.sin(24 * then);
      const width = HALF_WIDTH * Math.min(0.3 + 6 * along, 1, 2.5 * (1 - along));
      const stretch = Math.min(20 * before.distanceTo(here), 1);
      const remoteness = Math.min(camera.position.distanceTo(here) / FULL_WIDTH_METRES, 1);
      across.subVectors(camera.position, here).cross(before.sub(here));
      across.setLength(width * remoteness * stretch ** 4);
      section.top.addVectors(here, across);
      section.bottom.subVectors(here, across);
      section.light = 1.05 + 0.2 * Math.sin(24 * then);
      before.copy(here);
    });
  }
}
