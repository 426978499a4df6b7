// The weather as the eye sees it. A new day's sky rolls in over a few seconds.

import { MathUtils, Vector3 } from "three";
import type { Weather as Forecast } from "../../protocol.gen";
import { easingFactor } from "../core/easing";

const AMOUNTS = ["cover", "overcast", "rain", "fog"] as const;
type Amounts = Record<(typeof AMOUNTS)[number], number>;

/** Each from 0 to 1. `cover` is the cloud in the sky, and `overcast` how far it greys the light. */
const SKIES: Record<Forecast["sky"], Amounts> = {
  clear: { cover: 0, overcast: 0, rain: 0, fog: 0 },
  cloudy: { cover: 0.62, overcast: 0.4, rain: 0, fog: 0 },
  rain: { cover: 1, overcast: 0.88, rain: 1, fog: 0.18 },
  fog: { cover: 0.3, overcast: 0.7, rain: 0, fog: 1 },
};

/** For the pets, and for the rooftop until somebody logs in. */
export const FAIR: Forecast = { sky: "clear", wind_km_h: 9, wind_from_deg: 270 };

const LAG_SECONDS = 2.5;
const KM_H_IN_A_M_S = 3.6;

export class Weather implements Amounts {
  cover = 0;
  overcast = 0;
  rain = 0;
  fog = 0;
  /** In metres a second. North is towards -Z, behind the loft. */
  readonly wind = new Vector3();
  /** How far the wind has carried the air. It stands still under reduced motion, as does `time`. */
  readonly drift = new Vector3();
  time = 0;
  private readonly forecastWind = new Vector3();
  private begun = false;

  update(forecast: Forecast, seconds: number, calm: boolean): void {
    const share = this.begun ? easingFactor(seconds, LAG_SECONDS) : 1;
    this.begun = true;
    for (const amount of AMOUNTS) {
      this[amount] = MathUtils.lerp(this[amount], SKIES[forecast.sky][amount], share);
    }
    const towards = -MathUtils.degToRad(forecast.wind_from_deg);
    this.forecastWind.setFromCylindricalCoords(forecast.wind_km_h / KM_H_IN_A_M_S, towards, 0);
    this.wind.lerp(this.forecastWind, share);
    if (!calm) {
      this.time += seconds;
      this.drift.addScaledVector(this.wind, seconds);
    }
  }

  /** From -1 to 1, as the wind rises and falls about its mean. */
  get gust(): number {
    return 0.6 * Math.sin(this.time * 0.7) + 0.4 * Math.sin(this.time * 2.3);
  }
}
