// How the eight roofs of a street are told apart: by a colour, and by an emblem for those who
// cannot rely on colour. Both follow from the roof's number.

export interface RoofColours {
  name: string;
  /** Dark enough to carry a white emblem. */
  colour: string;
  emblem: string;
  /** The emblem as an SVG path, within 10 of the origin. A canvas can fill it as a Path2D. */
  path: string;
}

const DISC = "M-8 0A8 8 0 0 1 8 0A8 8 0 0 1-8 0Z";
const BAR = "M-9-3.5H9V3.5H-9Z";
const CHEVRON = "M0-8L9 1V8L0-1L-9 8V1Z";
const CROSS = "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z";
const DIAMOND = "M0-10L8 0L0 10L-8 0Z";
const STAR = "M0-10L2.8-3.6L9.7-2.9L4.5 1.7L6 8.5L0 5L-6 8.5L-4.5 1.7L-9.7-2.9L-2.8-3.6Z";
const RING = "M-9 0A9 9 0 0 1 9 0A9 9 0 0 1-9 0ZM-5 0A5 5 0 0 0 5 0A5 5 0 0 0-5 0Z";
const TRIANGLE = "M0-9L9 7H-9Z";

const ROOF_COLOURS: RoofColours[] = [
  { name: "red", colour: "#c8372d", emblem: "disc", path: DISC },
  { name: "blue", colour: "#2f6fc1", emblem: "bar", path: BAR },
  { name: "gold", colour: "#b98a00", emblem: "chevron", path: CHEVRON },
  { name: "green", colour: "#3f8a3a", emblem: "cross", path: CROSS },
  { name: "violet", colour: "#7b4bb3", emblem: "diamond", path: DIAMOND },
  { name: "orange", colour: "#e06c14", emblem: "star", path: STAR },
  { name: "teal", colour: "#12868a", emblem: "ring", path: RING },
  { name: "pink", colour: "#d9559a", emblem: "triangle", path: TRIANGLE },
];

export function roofColours(roof: number): RoofColours {
  return ROOF_COLOURS[roof] as RoofColours;
}
