// Words and emblems over roofs and birds, at the same size on screen however far away they are.

import { Vector3 } from "three";
import { roofColours } from "../../../../state/street/roof-colours";
import { PAPER } from "../../../effects/drawings";
import { type Picture, Strips } from "../../../effects/strips";
import type { Frame } from "../../../stage/habitat";
import { drawEmblem } from "./emblems";

const HEIGHT = 64;
const LAYOUT = { strips: 24, pictures: 16, segments: 1, width: 384, height: HEIGHT };
const RIM = 4;
const TEXT_FROM = 60;
const TEXT_MARGIN = 24;

export interface Label {
  roof: number;
  /** Without it, the label is a round badge with the roof's emblem. */
  text?: string;
}

function drawLabel(pen: CanvasRenderingContext2D, { roof, text = "" }: Label): number {
  pen.font = `800 36px ${getComputedStyle(document.body).fontFamily}`;
  const room = LAYOUT.width - TEXT_FROM - TEXT_MARGIN;
  const textWidth = Math.min(pen.measureText(text).width, room);
  const width = text ? TEXT_FROM + textWidth + TEXT_MARGIN : HEIGHT;
  pen.roundRect(RIM / 2, RIM / 2, width - RIM, HEIGHT - RIM, HEIGHT);
  pen.fillStyle = roofColours(roof).colour;
  pen.fill();
  pen.fillStyle = pen.strokeStyle = PAPER;
  pen.lineWidth = RIM;
  pen.stroke();
  pen.fillText(text, TEXT_FROM, 45, room);
  drawEmblem(pen, roof, { x: HEIGHT / 2, y: HEIGHT / 2, radius: 18 });
  return width;
}

function pictureOf(label: Label): Picture {
  return {
    key: `${label.roof} ${label.text}`,
    draw(pen) {
      pen.beginPath();
      return drawLabel(pen, label);
    },
  };
}

const seen = new Vector3();

export class Labels {
  private readonly strips = new Strips(LAYOUT, { transparent: true, depthTest: false });
  readonly object = this.strips.object;

  constructor() {
    this.object.renderOrder = 3;
  }

  clear(): void {
    this.strips.clear();
  }

  /** It stands on the point, so many CSS pixels high. */
  show(label: Label, point: Vector3, pixels: number, { camera, focalLength }: Frame): void {
    seen.copy(point).applyMatrix4(camera.matrixWorldInverse);
    const metres = (-seen.z * pixels) / focalLength;
    if (metres <= 0) {
      return;
    }
    this.strips.lay(pictureOf(label), ({ top, bottom }, along, aspect) => {
      const x = seen.x + (along - 0.5) * aspect * metres;
      bottom.set(x, seen.y, seen.z).applyMatrix4(camera.matrixWorld);
      top.set(x, seen.y + metres, seen.z).applyMatrix4(camera.matrixWorld);
    });
  }
}
