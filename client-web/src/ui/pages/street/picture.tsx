// The street's eight houses in a row, with their flags, the pennant and whoever is flying.

import type { Roof } from "../../../protocol.gen";
import { HOUSE_WIDTH, House } from "../../shared/street/house";

type ShownRoof = Pick<Roof, "roof" | "paint" | "pennant" | "flying">;

const BIRD = "M-22-9Q-8-14 0 0 8-14 22-9";
const FLOCK = ["-30 -165", "26 -190", "44 -150"];
const ROOF_DROPS = [0, 22, 8, 30, 12, 0, 26, 10];

export function StreetPicture({ roofs }: { roofs: ShownRoof[] }) {
  return (
    <div class="street-picture">
      <svg viewBox={`0 -230 ${roofs.length * HOUSE_WIDTH} 340`} aria-hidden="true">
        {roofs.map((roof, place) => (
          <g
            key={place}
            transform={`translate(${(place + 0.5) * HOUSE_WIDTH} ${ROOF_DROPS[place]})`}
          >
            <House keeper={roof} />
            {FLOCK.slice(0, roof.flying).map((at) => (
              <path key={at} class="far-bird" d={BIRD} transform={`translate(${at})`} />
            ))}
          </g>
        ))}
      </svg>
    </div>
  );
}
