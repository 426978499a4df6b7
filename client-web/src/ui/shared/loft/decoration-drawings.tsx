// A small drawing of each decoration.

import type { JSX } from "preact";
import type { DecorationId } from "../../../protocol.gen";

const STONE = "#ddd3c2";
const TIMBER = "#b98555";

export const PAINTS = { sage_paint: "#9db88a", rose_paint: "#e39a9c", sky_paint: "#86b6d6" };

function paintedLoft(colour: string): JSX.Element {
  return (
    <>
      <path d="M-21 22V-6L0-21 21-6V22z" fill={colour} />
      <path d="M-26-5 0-26 26-5 23-2 0-20-23-2z" fill="var(--tile)" />
      <circle cy="-8" r="4" fill="var(--paper)" />
      {[-16, -4, 8].map((x) => (
        <path key={x} d={`M${x} 16V7a4 4 0 0 1 8 0V16z`} fill="var(--paper)" />
      ))}
    </>
  );
}

/** Each is about the origin, and stands on y = 24. */
export const DRAWINGS: Record<DecorationId, JSX.Element> = {
  flower_boxes: (
    <>
      <path d="M-15 8V-6M0 8V-14M15 8V-6" stroke="#41692c" stroke-width="2" />
      <path d="M-22 8Q-20-4-8 6-8-6 0 4 8-6 8 6 20-4 22 8z" fill="var(--leaf)" />
      <path d="M-25 7H25L21 22H-21z" fill={TIMBER} />
      <circle cx="-15" cy="-8" r="6" fill="var(--rose)" />
      <circle cy="-16" r="7" fill="var(--gold)" />
      <circle cx="15" cy="-8" r="6" fill="#b48cb4" />
      <path d="M-15-8h0M0-16h0M15-8h0" stroke="var(--paper)" stroke-width="4" />
    </>
  ),
  bunting: (
    <>
      <path d="M-28-20Q0-8 28-20M-28 2Q0 14 28 2" fill="none" />
      <path d="M-24-18-19-2-10-15zM10 7 19 20 24 4z" fill="var(--tile)" />
      <path d="M-7-14 0 2 7-14zM-24 4-19 20-10 7z" fill="var(--gold)" />
      <path d="M10-15 19-2 24-18z" fill="var(--sky)" />
      <path d="M-7 8 0 24 7 8z" fill="var(--leaf)" />
    </>
  ),
  bird_bath: (
    <>
      <path d="M-4 4-5 17-13 23H13L5 17 4 4z" fill={STONE} />
      <path d="M-24-6Q-20 7 0 7T24-6z" fill={STONE} />
      <ellipse cy="-6" rx="24" ry="6" fill="#9cc9d6" />
      <path d="M0-13V-23M-8-13-13-20M8-13 13-20" stroke="var(--sky)" stroke-width="2.5" />
    </>
  ),
  weathervane: (
    <>
      <path d="M0 25V-4M-12 16H12M-20 6H20" stroke-width="2" />
      <path d="M18 1 27 6 18 11zM-26 1H-19L-15 6-19 11H-26L-23 6z" fill="var(--gold)" />
      <path d="M-19-16-4-14Q4-14 5-21T13-22L17-20 13-18Q15-2 0-2-10-3-19-16z" fill="var(--gold)" />
    </>
  ),
  lanterns: (
    <>
      <path d="M-28-22Q0-10 28-22M-13-17V-8M13-17V0" fill="none" />
      <ellipse cx="-13" cy="2" rx="11" ry="10" fill="#f7c85c" />
      <ellipse cx="13" cy="10" rx="11" ry="10" fill="#ee9477" />
      <path d="M-13-8Q-22 2-13 12-4 2-13-8M13 0Q4 10 13 20 22 10 13 0" fill="#ffe9a0" />
      <path d="M-16-8H-10M-16 12H-10M10 0H16M10 20H16" stroke-width="3" />
    </>
  ),
  sage_paint: paintedLoft(PAINTS.sage_paint),
  rose_paint: paintedLoft(PAINTS.rose_paint),
  sky_paint: paintedLoft(PAINTS.sky_paint),
  dovecote: (
    <>
      <path d="M-2.5 26V10H2.5V26z" fill={TIMBER} />
      <path d="M-14 11V-11H14V11z" fill="#fff" />
      <path d="M-20-10 0-27 20-10z" fill="var(--tile)" />
      <path d="M-10 6V-1a3.5 3.5 0 0 1 7 0V6zM3 6V-1a3.5 3.5 0 0 1 7 0V6z" fill="var(--ink-soft)" />
      <path d="M-18 11H18" stroke-width="2.5" />
    </>
  ),
  statue: (
    <>
      <path d="M-11 21V8H11V21zM-16 26V21H16V26zM-14 8V4H14V8z" fill={STONE} />
      <path d="M0 4V-3M4 4V-3" stroke-width="2" />
      <path d="M-22-6-5-15Q2-16 3-23T12-24L16-22 12-20Q17-2 0-2z" fill="var(--gold)" />
      <path d="M-11-8Q4-3 6-13" fill="none" />
    </>
  ),
};

export function DecorationDrawing({ decoration }: { decoration: DecorationId }) {
  return (
    <svg class="drawing" viewBox="-32 -32 64 64" aria-hidden="true">
      {DRAWINGS[decoration]}
    </svg>
  );
}
