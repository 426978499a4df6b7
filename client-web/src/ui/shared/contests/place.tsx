import { ordinal } from "../../text/wording";

const PLEATS = 16;
/** The places that win one. */
const ROSETTES = 3;

export function Rosette({ place }: { place: number }) {
  return (
    <svg class={`rosette place-${place}`} viewBox="-20 -20 40 52" role="img">
      <title>{ordinal(place)}</title>
      <path class="ribbon" d="M-10 8-14 30-8 26-3 31 0 10 3 31 8 26 14 30 10 8z" />
      {Array.from({ length: PLEATS }, (_, pleat) => (
        <path
          key={pleat}
          class={pleat % 2 ? "ribbon" : "pleat"}
          transform={`rotate(${(pleat * 360) / PLEATS})`}
          d="M0 0-3.6-17Q0-21 3.6-17z"
        />
      ))}
      <circle r="11" />
      <text y="5.5">{place}</text>
    </svg>
  );
}

/** A place as a number, or as a rosette if it is final and won one. */
export function Place({ place, final }: { place?: number; final?: boolean }) {
  const hasRosette = final && place !== undefined && place <= ROSETTES;
  return <span class="place">{hasRosette ? <Rosette place={place} /> : (place ?? "·")}</span>;
}
