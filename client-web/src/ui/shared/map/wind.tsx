import { ArrowDown } from "lucide-preact";
import type { Weather } from "../../../protocol.gen";
import type { Tone } from "../../kit/displays/note";
import { MapLayer, pinnedAt } from "./board";
import { compassPoint } from "./compass";
import { GOLDEN_ANGLE, polar } from "./geometry";

const KM_H_PER_STREAK = 3;

export function windWords({ wind_km_h, wind_from_deg }: Weather): string {
  return wind_km_h === 0 ? "No wind" : `${wind_km_h} km/h from the ${compassPoint(wind_from_deg)}`;
}

/** Points the way that the wind blows. */
export function WindArrow({ weather }: { weather: Weather }) {
  return <ArrowDown aria-hidden style={{ rotate: `${weather.wind_from_deg}deg` }} />;
}

/** Streaks across a map: the stronger the wind, the more and the faster. */
export function WindStreaks({ weather }: { weather: Weather }) {
  const count = Math.ceil(weather.wind_km_h / KM_H_PER_STREAK);
  const spots = Array.from({ length: count }, (_, index) =>
    polar(190 + 55 * (index % 4), 75 + GOLDEN_ANGLE * index),
  );
  return (
    <div class="wind" style={pinnedAt(polar(weather.wind_km_h, weather.wind_from_deg))}>
      <MapLayer>
        {spots.map(({ x, y }) => (
          <path
            key={x}
            transform={`translate(${x} ${y}) rotate(${weather.wind_from_deg})`}
            d="M0-34q7 16 0 32t0 30m-6-8 6 8 5-9M11-24q5 11 0 24"
          />
        ))}
      </MapLayer>
    </div>
  );
}

function windOnTheWay(headwind: number): { name: string; tone: Tone } {
  if (headwind > 0) {
    return { name: "Headwind", tone: "warn" };
  }
  return headwind < 0 ? { name: "Tailwind", tone: "good" } : { name: "Headwind", tone: "plain" };
}

export function HeadwindTile({ headwind }: { headwind: number }) {
  const wind = windOnTheWay(headwind);
  return (
    <p class={`tile tone-${wind.tone}`}>
      {wind.name}
      <b>{Math.abs(headwind)}</b>
      <small>km/h</small>
    </p>
  );
}
