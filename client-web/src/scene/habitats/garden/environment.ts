// The garden, the meadow and the sky, in the light of the hedgehog's hour.

import { type Object3D, PointLight, Scene, Vector3 } from "three";
import { joined, markers, named } from "../../core/model-parts";
import { fireflies, halos, smoke } from "../../effects/particle-kinds";
import type { Particles } from "../../effects/particles";
import type { Finishes } from "../../outdoors/finishes";
import { PET_HOURS, petDayProgress } from "../../outdoors/hours";
import { Sky } from "../../outdoors/sky";
import type { Frame } from "../../stage/habitat";

const OUTLOOK = { hours: PET_HOURS, shadowReach: 2.3, hazeDensity: 0.024 };
/** The shadows' ground moves in jumps of this many metres, so that their edges do not crawl. */
const SHADOW_GRID = 0.8;
/** One light, before and above the hedgehog, stands for all the lanterns. */
const LAMPLIGHT_OFFSET = new Vector3(-0.1, 0.34, 0.42);
const LAMPLIGHT_INTENSITY = 1.25;
/** The shade of the trees: its blotches to a metre, and its depth. */
const DAPPLE_SCALE = 4.2;
const DAPPLE_DEPTH = 0.62;
const CHIMNEY_PLUME = new Vector3(0.25, 0.4, 0);
const STRIP_METRES = 1.4;
const FAR_Z = -3;

/** The camera pans sideways, so the plants are joined in strips. The far trees make one more. */
function stripOf({ x, z }: Vector3): number {
  return z < FAR_Z ? Number.POSITIVE_INFINITY : Math.round(x / STRIP_METRES);
}

export class Environment {
  readonly scene = new Scene();
  private readonly sky: Sky;
  private readonly lamplight = new PointLight(0xffcc88, 0, 2.6, 1);
  private readonly halos: Particles;
  private readonly smoke: Particles;
  private readonly fireflies = fireflies(
    new Vector3(2.2, 0.32, -0.7),
    new Vector3(9.5, 0.55, 1.7),
    90,
  );

  constructor(
    models: { garden: Object3D; clouds: Object3D },
    private readonly finishes: Finishes,
  ) {
    const scenery = joined(models.garden, stripOf);
    finishes.dress(scenery);
    // The cottage keeps its lamps lit all day; only their glow waits for dusk.
    finishes.lightLamps(1);
    this.sky = new Sky(this.scene, models.clouds, OUTLOOK);
    this.sky.towardsMoon.set(0.2, 0.125, -1).normalize();
    const flames = markers(models.garden, "flame_").map((flame) => flame.position);
    this.halos = halos(flames, 0.3);
    this.smoke = smoke(named(models.garden, "chimney").position, CHIMNEY_PLUME, 0.26);
    this.scene.add(scenery, this.lamplight);
    this.scene.add(this.halos.object, this.smoke.object, this.fireflies.object);
  }

  update(frame: Frame, time: number, minute: number | undefined, hedgehog: Vector3): void {
    const across = Math.round(hedgehog.x / SHADOW_GRID) * SHADOW_GRID;
    this.sky.focus.set(Math.max(across, 0), 0, -0.6);
    this.sky.update(frame, petDayProgress(minute));
    const { lamps, night } = this.sky.daylight;
    this.lamplight.position.addVectors(hedgehog, LAMPLIGHT_OFFSET);
    this.lamplight.intensity = LAMPLIGHT_INTENSITY * Math.max(night, 0.6 * lamps);
    const airTime = frame.calm ? 0 : time;
    this.finishes.stirLeaves(airTime);
    const stir = 0.02 * this.sky.weather.gust;
    this.finishes.weatherShading.uniforms.blotches.value.set(
      stir,
      0.4,
      DAPPLE_SCALE,
      DAPPLE_DEPTH * (1 - lamps),
    );
    this.finishes.showGrass(frame.quality.shadowMapSize > 0);
    this.halos.show(0, lamps);
    this.smoke.show(airTime, 1 - 0.7 * night);
    this.fireflies.show(airTime, night);
  }
}
