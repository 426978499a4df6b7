// The rooftop, the town and the sky: everything here that is not a bird or the Trap.

import { MathUtils, type Object3D, PointLight, Scene, Vector3 } from "three";
import { shownLoft } from "../../../state/shown-loft";
import { shownDayProgress } from "../../../state/visit";
import { halos } from "../../effects/particle-kinds";
import type { Particles } from "../../effects/particles";
import type { Finishes } from "../../outdoors/finishes";
import { Sky } from "../../outdoors/sky";
import { Town } from "../../outdoors/town";
import type { Frame } from "../../stage/habitat";
import { Decorations } from "./decorations";
import type { HawkAttack } from "./hawk-attack";
import { Keepsakes } from "./keepsakes";
import { WeatherEffects } from "./weather-effects";

/** The time of day behind the welcome panel. */
const WELCOME_HOUR = 0.8;
/** One light before the loft stands for the lantern and the strings of bulbs. */
const LAMPLIGHT_AT = new Vector3(0, 1.9, 0.9);
const LAMPLIGHT_INTENSITY = 4.5;
/** In the worst weather the lamps burn so brightly all day. */
const LAMPS_UNDER_CLOUD = 0.7;

export class Environment {
  readonly scene = new Scene();
  readonly decorations: Decorations;
  readonly keepsakes: Keepsakes;
  readonly town: Town;
  private readonly sky: Sky;
  private readonly weatherEffects: WeatherEffects;
  private readonly lamplight = new PointLight(0xffd49c, 0, 7, 1.5);
  private readonly lampHalos: Particles;

  constructor(
    models: { rooftop: Object3D; town: Object3D; clouds: Object3D },
    private readonly finishes: Finishes,
  ) {
    this.decorations = new Decorations(finishes);
    this.keepsakes = new Keepsakes(finishes);
    this.sky = new Sky(this.scene, models.clouds);
    // Nearly all the town is in every shot, so sectors would only add draw calls.
    this.town = new Town(models.town, this.sky.daylight, () => 0);
    this.scene.add(
      models.rooftop,
      this.town.object,
      this.decorations.object,
      this.keepsakes.object,
    );
    this.weatherEffects = new WeatherEffects(
      models.rooftop,
      this.sky,
      finishes.weatherShading,
      this.town.weatherShading,
    );
    this.lamplight.position.copy(LAMPLIGHT_AT);
    this.lampHalos = halos(finishes.lampsOf(models.rooftop), 0.55);
    this.scene.add(this.weatherEffects.object, this.lamplight, this.lampHalos.object);
  }

  update(frame: Frame, time: number, hawk: HawkAttack): void {
    const { sky, finishes } = this;
    const loft = shownLoft.value;
    sky.update(frame, loft ? shownDayProgress() : WELCOME_HOUR, loft?.weather, hawk.gloom);
    const murk = MathUtils.smoothstep(sky.weather.overcast, 0.45, 0.85);
    const lamps = Math.max(sky.daylight.lamps, LAMPS_UNDER_CLOUD * murk);
    finishes.lightLamps(lamps);
    this.lamplight.intensity = LAMPLIGHT_INTENSITY * lamps ** 2;
    this.lampHalos.show(0, lamps ** 2);
    finishes.weatherShading.uniforms.hawk.value.copy(hawk.shadow);
    this.town.weatherShading.uniforms.hawk.value.copy(hawk.shadow);
    this.town.update();
    this.weatherEffects.show();
    this.decorations.update(time, sky.weather);
    this.keepsakes.update(time);
  }
}
