// The small things that any map's country is strewn with.

import { GOLDEN_ANGLE, type Point, polar } from "./geometry";

function Tree({ x, y, kind }: { x: number; y: number; kind: number }) {
  const isFir = kind % 3 === 0;
  return (
    <g transform={`translate(${x} ${y})`}>
      <ellipse cy="9" rx="9" ry="3" fill="#41692c" opacity="0.2" />
      <path d="M0 9V0" stroke="#8a6244" stroke-width="2.5" />
      {isFir ? (
        <path d="M0-17 6-6H3L9 4H-9L-3-6H-6z" fill="#4f8058" />
      ) : (
        <>
          <circle cy="-4" r="9" fill={kind % 2 ? "#6f9c55" : "#86ad5e"} />
          <circle cx="-3" cy="-7" r="4" fill="#fff" opacity="0.16" />
        </>
      )}
    </g>
  );
}

/** The trees stand as a sunflower's seeds do, and the nearer hide the farther. */
export function Wood({ x, y, trees }: { x: number; y: number; trees: number }) {
  const spots = Array.from({ length: trees }, (_, kind) => ({
    kind,
    ...polar(11 * Math.sqrt(kind), GOLDEN_ANGLE * kind + x),
  }));
  spots.sort((one, other) => one.y - other.y);
  return (
    <>
      {spots.map((spot) => (
        <Tree key={spot.kind} kind={spot.kind} x={x + 1.2 * spot.x} y={y + 0.75 * spot.y} />
      ))}
    </>
  );
}

export function Fields({ x, y, turn }: { x: number; y: number; turn: number }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn})`} opacity="0.85">
      <rect x="-34" y="-22" width="36" height="24" rx="4" fill="#f0d488" />
      <rect x="5" y="-18" width="28" height="34" rx="4" fill="#c1d48c" />
      <rect x="-26" y="5" width="28" height="19" rx="4" fill="#e3c39a" />
      <path d="M-29-16H-3M-29-10H-3M-29-4H-3M12-13V11M19-13V11M26-13V11" stroke="#8a624430" />
    </g>
  );
}

export function Hill({ x, y }: Point) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-30 10Q-12-16 0-16T30 10z" fill="#bccb88" />
      <path d="M0-16Q12-16 30 10H12Q12-6 0-16z" fill="#a5b877" />
    </g>
  );
}

export function Peak({ x, y }: Point) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-44 22-24-12-14 0 2-34 42 22z" fill="#aab0a6" />
      <path d="M2-34 42 22H10L0-2 6-12z" fill="#8d9694" />
      <path d="M2-34 15-16 7-19 2-12-3-19-7-15z" fill="#fff" />
    </g>
  );
}

export function House({ x, y, roof }: Point & { roof: string }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-9 8V-3H9V8z" fill="var(--paper)" />
      <path d="M-12-2-7-11H7L12-2z" fill={roof} />
      <path d="M-4 2V4M4 2V4" stroke-width="2" />
    </g>
  );
}

export function Village({ x, y }: Point) {
  return (
    <g class="drawing" transform={`translate(${x} ${y}) scale(0.65)`} opacity="0.8">
      <House x={4} y={-12} roof="#8d93a8" />
      <House x={-14} y={2} roof="#d9805a" />
      <House x={13} y={8} roof="#bf4e2b" />
    </g>
  );
}
