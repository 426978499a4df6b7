import type { HedgehogClip } from "../../pets/hedgehog";
import type { Spot } from "./map";

/** Where the hedgehog should go, and what it should do there. */
export interface Destination {
  spot: Spot;
  /** Which way to face there. */
  yaw: number;
  clip: HedgehogClip;
  /** The most metres a second on the way. */
  speed: number;
}
