// The quality levels, and the choice among them by how long frames take.

import { qualityChoice } from "../../state/preferences/quality";

export interface Quality {
  /** The most device pixels to a CSS pixel, and the most in all. */
  pixelRatio: number;
  pixels: number;
  /** 0 for no shadows. */
  shadowMapSize: number;
  /** So many of the nearest birds are drawn in full. */
  detailedBirds: number;
  framesPerSecond: number;
}

const LEVELS = {
  low: { pixelRatio: 1, pixels: 500e3, shadowMapSize: 0, detailedBirds: 6, framesPerSecond: 30 },
  medium: {
    pixelRatio: 1.5,
    pixels: 1.8e6,
    shadowMapSize: 1024,
    detailedBirds: 16,
    framesPerSecond: 60,
  },
  high: { pixelRatio: 2, pixels: 5e6, shadowMapSize: 2048, detailedBirds: 51, framesPerSecond: 60 },
} satisfies Record<string, Quality>;

type Level = keyof typeof LEVELS;

const SLOW_FRAME_MS = 45;
/** From here, medium is not worth a try. */
const HOPELESS_FRAME_MS = 200;
/** A level is judged by its median frame over this long, so that one hitch does not count. */
const TRIAL_MS = 1500;
const TRIAL_FRAMES = 3;

/** Starts high, unless the CPU does the drawing, and steps down while frames are slow. */
export class QualityGovernor {
  private automatic: Level;
  private trial: number[] = [];

  constructor(software: boolean) {
    this.automatic = software ? "low" : "high";
  }

  get level(): Level {
    return qualityChoice.value === "auto" ? this.automatic : qualityChoice.value;
  }

  get quality(): Quality {
    return LEVELS[this.level];
  }

  record(frameMs: number): void {
    if (qualityChoice.value !== "auto") {
      return;
    }
    this.trial.push(frameMs);
    const totalMs = this.trial.reduce((sum, each) => sum + each, 0);
    if (totalMs < TRIAL_MS || this.trial.length < TRIAL_FRAMES) {
      return;
    }
    const median = this.trial.sort((a, b) => a - b)[Math.floor(this.trial.length / 2)] as number;
    if (median > SLOW_FRAME_MS) {
      this.automatic = this.automatic === "high" && median < HOPELESS_FRAME_MS ? "medium" : "low";
    }
    this.trial = [];
  }
}

/** Asks a throwaway context, since antialiasing must be settled before the real one is made. */
export function drawsInSoftware(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const renderer = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
  return /swiftshader|llvmpipe|software|basic render/i.test(renderer);
}
