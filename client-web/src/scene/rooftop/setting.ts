// The rooftop, the town and the sky: everything here that is not a bird or the Trap.

import { type Object3D, Scene } from "three";
import { shownDayProgress } from "../../state/visit";
import type { Finishes } from "../outdoors/finishes";
import { named } from "../outdoors/scenery";
import { Sky } from "../outdoors/sky";
import { Town } from "../outdoors/town";
import type { Frame } from "../stage/habitat";
import { Decorations } from "./decorations";
import { shownLoft } from "./shown-loft";

/** The time of day behind the welcome panel. */
const WELCOME_HOUR = 0.74;

export class Setting {
  readonly scene = new Scene();
  readonly decorations: Decorations;
  private readonly sky: Sky;
  private readonly town: Town;
  private readonly washing: Object3D;

  constructor(
    models: { rooftop: Object3D; town: Object3D; clouds: Object3D },
    private readonly finishes: Finishes,
  ) {
    this.decorations = new Decorations(finishes);
    this.sky = new Sky(this.scene, models.clouds);
    // Nearly all the town is in every shot, so sectors would only add draw calls.
    this.town = new Town(models.town, this.sky.daylight, () => 0);
    this.scene.add(models.rooftop, this.town.object, this.decorations.object);
    this.washing = named(models.rooftop, "washing");
    this.washing.rotation.reorder("YXZ");
  }

  update(frame: Frame, time: number, gloom: number): void {
    this.sky.update(frame, shownLoft.value ? shownDayProgress() : WELCOME_HOUR, gloom);
    this.town.update();
    this.finishes.lightLamps(this.sky.daylight.lamps);
    const breeze = frame.calm ? 0 : Math.sin(time * 0.4) + 0.5 * Math.sin(time * 1.3);
    this.decorations.update(time, breeze);
    this.washing.rotation.x = 0.12 * breeze;
  }
}
