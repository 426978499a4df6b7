// A roof's emblem, for the pictures on flags and labels.

import { roofColours } from "../../../../state/street/roof-colours";
import { PAPER } from "../../../effects/drawings";

/** Its path reaches this far from its middle. */
const PATH_RADIUS = 10;

export function drawEmblem(
  pen: CanvasRenderingContext2D,
  roof: number,
  { x, y, radius }: { x: number; y: number; radius: number },
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / PATH_RADIUS, radius / PATH_RADIUS);
  pen.fillStyle = PAPER;
  pen.fill(new Path2D(roofColours(roof).path));
  pen.restore();
}
