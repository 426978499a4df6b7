// The small pictures that float over the scene or lie on its floor, drawn once on canvases.

import { CanvasTexture, SRGBColorSpace, type Texture } from "three";

const SIZE = 128;
export const PAPER = "#fffaf0";

export const HEART =
  "M64 110C20 80 12 60 12 44C12 14 52 10 64 38C76 10 116 14 116 44C116 60 108 80 64 110Z";
const PIN = "M64 120L36 82A43 43 0 1 1 92 82Z";
const POINTER = "M64 116L26 58Q64 74 102 58Z";
const HAWK =
  "M64 34Q70 36 70 47Q96 38 124 52L114 55L121 60L110 61L114 67Q92 72 71 68L78 96Q64 102 50 96" +
  "L57 68Q36 72 14 67L18 61L7 60L14 55L4 52Q32 38 58 47Q58 36 64 34Z";

export function drawing(draw: (pen: CanvasRenderingContext2D) => void): Texture {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = SIZE;
  // Kept in memory, so that the picture outlives a reset of the GPU.
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.lineJoin = "round";
  pen.lineWidth = 14;
  pen.strokeStyle = PAPER;
  pen.textAlign = "center";
  pen.font = `900 76px ${getComputedStyle(document.body).fontFamily}`;
  draw(pen);
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}

function outlined(pen: CanvasRenderingContext2D, path: string, colour: string): void {
  pen.fillStyle = colour;
  pen.stroke(new Path2D(path));
  pen.fill(new Path2D(path));
}

function lettering(text: string, colour: string): Texture {
  return drawing((pen) => {
    pen.fillStyle = colour;
    pen.strokeText(text, SIZE / 2, 96);
    pen.fillText(text, SIZE / 2, 96);
  });
}

export function plusOne(colour: string): Texture {
  return lettering("+1", colour);
}

export function snore(): Texture {
  return lettering("Z", "#5a68b8");
}

export function heart(): Texture {
  return drawing((pen) => outlined(pen, HEART, "#e8607a"));
}

export function pointer(): Texture {
  return drawing((pen) => outlined(pen, POINTER, "#2f7f79"));
}

export function strayPin(): Texture {
  return drawing((pen) => {
    outlined(pen, PIN, "#e08a1e");
    pen.fillStyle = PAPER;
    pen.fillText("?", SIZE / 2, 78);
  });
}

export function softDisc(): Texture {
  return drawing((pen) => {
    const gradient = pen.createRadialGradient(64, 64, 8, 64, 64, 62);
    gradient.addColorStop(0, "#2e1a14");
    gradient.addColorStop(1, "#2e1a1400");
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, SIZE, SIZE);
  });
}

/** Seen from above, heading up the picture. */
export function hawkShadow(): Texture {
  return drawing((pen) => {
    pen.fillStyle = pen.shadowColor = "#241826";
    pen.shadowBlur = 4;
    pen.fill(new Path2D(HAWK));
  });
}
