// The heart of the town, with a loft on its tallest roof.

import { House } from "./landmarks";

/** Each is x, y and its roof's colour, from the back to the front. */
const HOUSES = [
  [-22, -24, "#d9805a"],
  [-42, -8, "#8d93a8"],
  [38, -2, "#bf4e2b"],
  [-30, 12, "#bf4e2b"],
  [26, 18, "#d9805a"],
  [-10, 26, "#d9805a"],
  [9, 30, "#8d93a8"],
] as const;

export function Town() {
  return (
    <g class="drawing">
      <path d="M17-4V-34H29V-4z" fill="#f3dfb8" />
      <path d="M15-34 23-52 31-34z" fill="#d9805a" />
      <circle cx="23" cy="-26" r="3.5" fill="#fff" />
      <path d="M-12 20V-12H12V20z" fill="#f3dfb8" />
      <path d="M-14-6V-22L0-33 14-22V-6z" fill="#5f9c8c" />
      <path d="M-18-21 0-37 18-21 15-18 0-31-15-18z" fill="var(--tile)" />
      <path d="M-9-9V-15a3 3 0 0 1 6 0V-9zM3-9V-15a3 3 0 0 1 6 0V-9z" fill="var(--paper)" />
      <path d="M0-37V-49L10-46 0-43" fill="var(--gold)" />
      {HOUSES.map(([x, y, roof]) => (
        <House key={x} x={x} y={y} roof={roof} />
      ))}
    </g>
  );
}
