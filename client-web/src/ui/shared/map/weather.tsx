import { Cloud, CloudFog, CloudRain, type LucideIcon, Sun } from "lucide-preact";
import type { Weather } from "../../../protocol.gen";
import { MapLayer } from "./board";
import { WindArrow, WindStreaks, windWords } from "./wind";

export const SKIES: Record<Weather["sky"], { label: string; Icon: LucideIcon }> = {
  clear: { label: "Clear", Icon: Sun },
  cloudy: { label: "Cloudy", Icon: Cloud },
  rain: { label: "Rain", Icon: CloudRain },
  fog: { label: "Fog", Icon: CloudFog },
};

const CLOUDS = [
  { x: -275, y: -30, scale: 1.1 },
  { x: 250, y: -85, scale: 1.2 },
  { x: -110, y: 205, scale: 1 },
  { x: 215, y: 215, scale: 1.15 },
  { x: -35, y: -235, scale: 0.8 },
  { x: 370, y: -40, scale: 0.9 },
  { x: -370, y: 150, scale: 0.9 },
];

const CLOUD = "M-34 12a13 13 0 0 1 1-26 19 19 0 0 1 35-9 15 15 0 0 1 25 9 13 13 0 0 1 3 26z";

function Overhead({ sky }: Pick<Weather, "sky">) {
  if (sky === "fog") {
    return <path class="mist" d="M-55-18H35M-30 0H70M-70 18H20" />;
  }
  return (
    <>
      <path class="cloud-shadow" d={CLOUD} transform="translate(8 34) scale(1 0.4)" />
      {sky === "rain" && (
        <path class="raindrops" d="M-24 16l-7 24M-8 20l-7 24M8 16l-7 24M24 20l-7 24" />
      )}
      <path class="cloud" d={CLOUD} />
    </>
  );
}

/** The sky and the wind, drawn over a map's land. */
export function WeatherLayer({ weather }: { weather: Weather }) {
  const { sky } = weather;
  return (
    <div class={`map-weather ${sky}`}>
      <WindStreaks weather={weather} />
      {sky !== "clear" && (
        <MapLayer>
          {CLOUDS.map(({ x, y, scale }) => (
            <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
              <Overhead sky={sky} />
            </g>
          ))}
        </MapLayer>
      )}
    </div>
  );
}

/** The same in words, for a map's corner. */
export function WeatherBadge({ weather }: { weather: Weather }) {
  const { label, Icon } = SKIES[weather.sky];
  return (
    <p class="weather-badge">
      <Icon aria-hidden />
      <b>{label}</b>
      <WindArrow weather={weather} />
      <small>{windWords(weather)}</small>
    </p>
  );
}
