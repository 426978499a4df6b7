import type { ComponentChildren } from "preact";
import type { Looks } from "../../../protocol.gen";
import { featherColour } from "../portraits/feather-colour";
import { pinnedAt } from "./board";
import type { Point } from "./geometry";

interface BirdMarkerProps {
  at: Point;
  /** Clockwise from north. */
  heading: number;
  looks: Looks;
  /** A label, which travels with it. */
  children?: ComponentChildren;
}

/** A pigeon in flight, from above. It glides from each place it is given to the next. */
export function BirdMarker({ at, heading, looks, children }: BirdMarkerProps) {
  return (
    <div class="map-pin bird-marker" style={pinnedAt(at)}>
      <div style={{ rotate: `${heading}deg`, fill: featherColour(looks) }}>
        <svg class="wings" viewBox="-20 -20 40 40" aria-hidden="true">
          <path d="M0-5Q6-11 11-8T19 4Q13 1 9 2T0 4Q-5 3-9 2T-19 4Q-16-5-11-8T0-5z" />
        </svg>
        <svg viewBox="-20 -20 40 40" aria-hidden="true">
          <path d="M0-15 1.5-12Q3.5-11 3-7 5.5 0 2.5 7L6 15Q0 18-6 15L-2.5 7Q-5.5 0-3-7-3.5-11-1.5-12z" />
          <path d="M-2-6H2" stroke="#4f9a83" stroke-width="2.5" />
        </svg>
      </div>
      {children}
    </div>
  );
}
