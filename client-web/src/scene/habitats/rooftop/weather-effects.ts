// How the day's weather shows on the rooftop: rain, puddles, cloud shadows, and what the wind moves.

import { Group, MathUtils, type Object3D, Vector3 } from "three";
import { named } from "../../core/model-parts";
import { petals, smoke } from "../../effects/particle-kinds";
import type { Particles } from "../../effects/particles";
import { Rain } from "../../outdoors/rain";
import type { Sky } from "../../outdoors/sky";
import type { WeatherShading } from "../../outdoors/weather-shading";

/** From the chimney's marker, where a bird stands, to the top of a pot. */
const CHIMNEY_POT = new Vector3(0.24, 0.5, -0.44);
const PETAL_BOX = new Vector3(14, 6, 5);
/** Metres a second at which petals start to blow about, and at which all of them do. */
const BREEZE = 3.5;
const STIFF_WIND = 6;
const CLOUD_SHADOWS_PER_METRE = 0.085;

export class WeatherEffects {
  readonly object = new Group();
  private readonly rain = new Rain();
  private readonly plume = new Vector3();
  private readonly smoke: Particles;
  private readonly petals: Particles;
  private readonly washing: Object3D;

  constructor(
    rooftop: Object3D,
    private readonly sky: Sky,
    private readonly terrace: WeatherShading,
    private readonly town: WeatherShading,
  ) {
    this.smoke = smoke(CHIMNEY_POT.clone().add(named(rooftop, "chimney").position), this.plume, 1);
    this.petals = petals(sky.weather.drift, PETAL_BOX);
    this.washing = named(rooftop, "washing");
    this.washing.rotation.reorder("YXZ");
    this.object.add(this.rain.object, this.smoke.object, this.petals.object);
    terrace.uniforms.skyColour.value = sky.daylight.tints.horizon;
  }

  show(): void {
    const { weather } = this.sky;
    const { wind, drift, time, rain, gust } = weather;
    const speed = wind.length();
    this.rain.show(weather);
    this.plume.copy(wind).multiplyScalar(0.4);
    this.plume.y = 2 / (1 + 0.2 * speed);
    this.smoke.show(time, 0.8);
    this.petals.show(time, MathUtils.smoothstep(speed, BREEZE, STIFF_WIND) * (1 - rain));

    // The keeper takes the washing in when it rains.
    this.washing.visible = rain < 0.5;
    const { y: bearing } = this.washing.rotation;
    const athwart = wind.x * Math.sin(bearing) + wind.z * Math.cos(bearing);
    this.washing.rotation.x = -0.07 * athwart + (0.05 + 0.03 * speed) * gust;

    const { terrace, town } = this;
    terrace.uniforms.wetness.value = rain;
    terrace.uniforms.rainTime.value = time;
    // Clouds shade the town alone, so that no bird is ever left in the dark.
    town.uniforms.blotches.value.set(
      drift.x,
      drift.z,
      CLOUD_SHADOWS_PER_METRE,
      0.6 + 0.4 * weather.cover,
    );
  }
}
