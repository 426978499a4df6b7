// The Toss page's map, on which the player picks a site and watches the birds come home.

import type { SiteId, Weather } from "../../../protocol.gen";
import { MapBoard, MapLayer, pinnedAt } from "../../shared/map/board";
import { Compass } from "../../shared/map/compass";
import { pathOf, polar, wayBetween } from "../../shared/map/geometry";
import { SiteDrawing } from "../../shared/map/site-drawings";
import { Town } from "../../shared/map/town";
import { WeatherBadge, WeatherLayer } from "../../shared/map/weather";
import { capitalised } from "../../text/wording";
import { type Flight, FlyingHome } from "./flight";
import { Land } from "./land";
import { allSites, type KnownSite, LOFT, placeOf, radiusOf } from "./sites";

const RINGS_KM = [5, 20, 50, 100];
/** A bearing with no site near it. */
const RING_LABEL_BEARING = 50;

function Ring({ km }: { km: number }) {
  const { x, y } = polar(radiusOf(km), RING_LABEL_BEARING);
  return (
    <g class="distance-ring">
      <circle r={radiusOf(km)} />
      <text transform={`translate(${x} ${y}) rotate(${RING_LABEL_BEARING})`} y="4">
        {km} km
      </text>
    </g>
  );
}

/** Made once, so that its many shapes are not compared again at each change. */
const COUNTRY = (
  <>
    <Land />
    <MapLayer>
      {RINGS_KM.map((km) => (
        <Ring key={km} km={km} />
      ))}
    </MapLayer>
  </>
);

interface TossMapProps {
  chosen: KnownSite;
  weather?: Weather;
  flight?: Flight;
  onChoose: (site: SiteId) => void;
}

export function TossMap({ chosen, weather, flight, onChoose }: TossMapProps) {
  return (
    <MapBoard label="Map">
      {COUNTRY}
      {weather && <WeatherLayer weather={weather} />}
      <MapLayer>
        <path class="way-home" d={pathOf(wayBetween(placeOf(chosen), LOFT, 0))} />
        <Town />
      </MapLayer>
      <Compass />
      <div role="radiogroup" aria-label="Site">
        {allSites().map((site) => (
          <label key={site.id} class="map-pin site" style={pinnedAt(placeOf(site))}>
            <SiteDrawing site={site.id} />
            <span class="map-label">
              {capitalised(site.id)} <small>{site.distance_km} km</small>
            </span>
            <input
              type="radio"
              name="site"
              checked={site.id === chosen.id}
              disabled={flight !== undefined}
              onChange={() => onChoose(site.id)}
            />
          </label>
        ))}
      </div>
      {flight && <FlyingHome {...flight} />}
      {weather && <WeatherBadge weather={weather} />}
    </MapBoard>
  );
}
