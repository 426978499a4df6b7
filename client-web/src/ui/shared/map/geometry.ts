// Places on a map, in its own units: the origin is at the centre, east is +x and south is +y.

export interface Point {
  x: number;
  y: number;
}

/** The side of the square that every map shows in full. Its land may run on beyond it. */
export const MAP_SIZE = 664;

/** In degrees. Things set this far apart round a circle never line up. */
export const GOLDEN_ANGLE = 137.5;

/** The point so far from the centre, on a bearing clockwise from north. */
export function polar(radius: number, bearingDegrees: number): Point {
  const angle = (bearingDegrees * Math.PI) / 180;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

export function distanceBetween(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function bearingBetween(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
}

/** A way that curves, as a bird's does. */
export interface Way {
  from: Point;
  pull: Point;
  to: Point;
}

/** `bow` pulls the middle to one side, by that share of the length. */
export function wayBetween(from: Point, to: Point, bow: number): Way {
  const pull = {
    x: (from.x + to.x) / 2 - bow * (to.y - from.y),
    y: (from.y + to.y) / 2 + bow * (to.x - from.x),
  };
  return { from, pull, to };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** Where a flyer is, and its bearing, when that share of the way is behind it. */
export function along({ from, pull, to }: Way, share: number): { at: Point; heading: number } {
  const behind = between(from, pull, share);
  const ahead = between(pull, to, share);
  return { at: between(behind, ahead, share), heading: bearingBetween(behind, ahead) };
}

export function pathOf({ from, pull, to }: Way): string {
  return `M${from.x} ${from.y}Q${pull.x} ${pull.y} ${to.x} ${to.y}`;
}

const NUDGES = 24;

/** Moves each point about as little as it takes to leave this gap between any two. */
export function spreadApart(points: Point[], gap: number): Point[] {
  const moved = points.map((point) => ({ ...point }));
  const pairs = moved.flatMap((one, index) =>
    moved.slice(index + 1).map((other) => ({ one, other })),
  );
  for (let round = 0; round < NUDGES; round++) {
    for (const { one, other } of pairs) {
      const overlap = Math.max(gap - distanceBetween(one, other), 0);
      const nudge = polar(overlap / 2, bearingBetween(one, other));
      one.x -= nudge.x;
      one.y -= nudge.y;
      other.x += nudge.x;
      other.y += nudge.y;
    }
  }
  return moved;
}
