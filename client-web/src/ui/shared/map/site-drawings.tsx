// A small drawing of each site. The ground is at y = 20.

import type { JSX } from "preact";
import type { SiteId } from "../../../protocol.gen";

const STONE = "#ddd3c2";
const SLATE = "#8d93a8";
const TIMBER = "#b98555";
const DARK = "var(--ink-soft)";
const WHITE = "var(--paper)";

const DRAWINGS: Record<SiteId, JSX.Element> = {
  allotments: (
    <>
      <path d="M-26 21-19 3H23L27 21z" fill="#b58a62" />
      <path d="M4 6V-8H21V6z" fill="#7fb0c6" />
      <path d="M1-7 12.5-18 24-7z" fill="var(--tile)" />
      <path d="M10 6V-3H15V6z" fill={WHITE} />
      <path d="M-13 6V-11" stroke="#41692c" stroke-width="2" />
      <circle cx="-13" cy="-13" r="6" fill="var(--gold)" />
      <circle cx="-13" cy="-13" r="2" fill={DARK} />
      {[-17, -6, 5, 16].map((x) => (
        <circle key={x} cx={x} cy="14" r="4" fill={x === 5 ? "#e58a3c" : "#9cc46e"} />
      ))}
    </>
  ),
  windmill: (
    <>
      <path d="M-12 21-7-8H7L12 21z" fill={WHITE} />
      <path d="M-9-7Q0-24 9-7z" fill="var(--tile)" />
      <path d="M-3 21V14a3 3 0 0 1 6 0V21z" fill={DARK} />
      {[40, 130, 220, 310].map((turn) => (
        <path
          key={turn}
          transform={`translate(0 -8) rotate(${turn})`}
          d="M0 0V-25H7V-7H0M0-19H7M0-13H7"
          fill="#f6dc9c"
        />
      ))}
      <circle cy="-8" r="2" fill={DARK} />
    </>
  ),
  abbey: (
    <>
      <path d="M-8 21V1H25V21z" fill={STONE} />
      <path d="M-8 2V-9H20L27 2z" fill={SLATE} />
      <path d="M-23 21V-10H-7V21z" fill="#efe5d0" />
      <path d="M-25-10-15-27-5-10z" fill={SLATE} />
      <path d="M-15-27V-33M-18-31H-12" />
      <path d="M-19 21V13Q-15 5-11 13V21z" fill={DARK} />
      <circle cx="-15" cy="-2" r="3.5" fill="var(--rose)" />
      <path d="M-2 15V9Q0 4 2 9V15zM7 15V9Q9 4 11 9V15zM16 15V9Q18 4 20 9V15z" fill="var(--gold)" />
    </>
  ),
  ferry: (
    <>
      <ellipse cy="16" rx="29" ry="8" fill="#9cc9d6" stroke="none" />
      <path d="M1-6V-18H8V-6z" fill="var(--gold)" />
      <path d="M-13 6V-7H14V6z" fill={WHITE} />
      <path d="M-16-7H17" stroke-width="3" />
      <path d="M-25 4H26L18 17H-19z" fill="var(--tile)" />
      <path d="M-7-1H-6M0-1H1M7-1H8" stroke="var(--sky)" stroke-width="4" />
      <circle cx="-9" cy="10" r="3" fill="none" stroke="#fff" stroke-width="2" />
      <path d="M8-24H10M16-28H21" stroke="#fff" stroke-width="6" />
    </>
  ),
  heath: (
    <>
      <path d="M-28 21Q-18 0 0 2T28 21z" fill="#b48cb4" />
      <path d="M-15 9-14-10H-7L-6 8zM4 8 5-10H12L13 10z" fill={STONE} />
      <path d="M-19-10-17-18 15-19 17-10z" fill="#c8bfae" />
      <path d="M-19 16h0M-9 14h0M1 17h0M9 14h0M19 17h0" stroke="#efd3ec" stroke-width="4" />
      <circle cx="22" cy="7" r="5" fill="var(--gold)" />
    </>
  ),
  castle: (
    <>
      <path d="M-8 4V-14H8V4z" fill="#efe5d0" />
      <path d="M-11-14 0-26 11-14z" fill="var(--tile)" />
      <path d="M0-26V-35L9-32 0-29" fill="var(--gold)" />
      <path d="M-14 21V0H-8V3H-3V0H3V3H8V0H14V21z" fill="#c8bfae" />
      <path d="M-26 21V-12H-22V-8H-17V-12H-13V21zM26 21V-12H22V-8H17V-12H13V21z" fill={STONE} />
      <path d="M-5 21V14a5 5 0 0 1 10 0V21z" fill={DARK} />
      <path d="M-19.5-1V4M19.5-1V4M0-9V-5" stroke-width="2.5" />
    </>
  ),
  quarry: (
    <>
      <path d="M-28 21-22-6-12-18 2-16 5-5 13-4 16 8 24 9 27 21z" fill="#d9c3a0" />
      <path d="M-22-6-12-18 2-16 3-11-11-12z" fill="#86ad5e" />
      <path d="M-20 1H-8L-5-5H5M-23 11H0L3 8H16" fill="none" />
      <path
        d="M20 9V-22L6-26M20-14 11-24M7-26V-20"
        fill="none"
        stroke="var(--tile)"
        stroke-width="2"
      />
      <path d="M-13 22V14H-3V22zM-1 22V16H8V22z" fill={WHITE} />
    </>
  ),
  border: (
    <>
      <path d="M-24 21V-4H-7V21z" fill={WHITE} />
      <path d="M-27-3-15.5-16-4-3z" fill="var(--sky)" />
      <path d="M-19 10V2H-12V10z" fill={DARK} />
      <path d="M-15.5-16V-28H-4L-7-25-4-22H-15.5" fill="var(--rose)" />
      <path d="M-2 21V8H3V21z" fill={TIMBER} />
      <path d="M0 10 26-4" stroke-width="7" />
      <path d="M0 10 26-4" stroke="#fff" stroke-width="4.5" />
      <path
        d="M0 10 26-4"
        stroke="var(--tile)"
        stroke-width="4.5"
        stroke-dasharray="5"
        stroke-linecap="butt"
      />
    </>
  ),
  lighthouse: (
    <>
      <path d="M0-18-30-27V-10zM0-18 30-27V-10z" fill="#ffe9a0" stroke="none" />
      <path d="M-10 18-6-12H6L10 18z" fill={WHITE} />
      <path d="M-7-5H7L8 2H-8zM-9 9H9L10 16H-10z" fill="var(--tile)" />
      <path d="M-4.5-13V-22H4.5V-13z" fill="var(--gold)" />
      <path d="M-7-22 0-30 7-22z" fill="var(--tile)" />
      <path d="M-8-12.5H8" stroke-width="2.5" />
      <path d="M-20 22-14 15-3 17 9 15 16 17 20 22z" fill={SLATE} />
    </>
  ),
};

export function SiteDrawing({ site }: { site: SiteId }) {
  return (
    <svg class="drawing" viewBox="-32 -37 64 64" aria-hidden="true">
      {DRAWINGS[site]}
    </svg>
  );
}
