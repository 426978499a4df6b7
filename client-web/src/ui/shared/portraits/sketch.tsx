// A flat drawing of a pigeon in its own colours. It needs no WebGL, and is there at once.

import type { Looks } from "../../../protocol.gen";
import type { Zone } from "../../../scene/birds/breed";
import { buildOf } from "../../../scene/birds/build";
import { type Appearance, EYES_OPEN, SPROUTING } from "../../../scene/birds/figure";
import { featherColour } from "./feather-colour";

const WHITE = "#fbf8f2";
const DOWN = "#f6d667";
const FLESH = "#dfa08e";
const OUTLINE = "#43302a66";

const SHAPES = {
  tail: "M44 35l16 9-2 4-17-3z",
  fan: "M40 40L41 17Q47 14 50 19 56 19 57 25 62 27 60 33 63 37 59 41L46 46z",
  body: "M15 21c0 5-4 8-4 14 0 9 8 14 17 14 7 0 14-2 20-6l-3-7c-7-5-15-6-17-14z",
  globe: "M8 30a10 10 0 1 0 20 0 10 10 0 1 0-20 0",
  neck: "M14 24c5 2 10 2 15 0 1 2 2 3 4 5-5 4-14 5-21 2 0-3 2-5 2-7z",
  head: "M14 25c0-3-1-4-1-7 0-5 3-8 7-8 6 0 8 6 9 15-5 2-10 2-15 0z",
  cap: "M13 16c1-4 3-6 7-6 3 0 5 2 7 6z",
  crest: "M23 11l7-4-1 13z",
  hood: "M20 8c9-3 16 6 14 16-1 6-6 9-12 9 5-7 6-17-2-25z",
  flights: "M38 34l18 6c-3 3-10 4-18 3z",
  shield: "M46 38c-6-4-12-8-19-8-4 0-6 3-6 6 0 7 14 9 25 6z",
  legs: "M25 48v7h-4M32 48v7h-4",
  muffs: "M23 49l-6 8h20l-3-8z",
  beak: "M14 16l-7 3 7 2z",
};

const NESTLING = {
  body: "M20 30c-6 5-7 14-1 20h30c3-3 4-6 6-10l-5 1c-2-8-10-12-17-13z",
  head: "M16 23a10 10 0 1 0 20 0 10 10 0 1 0-20 0",
  beak: "M17 20c-4 0-8 2-10 6 4 1 7 1 11 1z",
  wing: "M30 38c5-4 13-1 17 7-7 2-15 0-17-7z",
  hairs: "M22 14l-2-4M26 13V8M30 14l3-4M35 19l4-2M40 30l2-4M46 34l3-3",
  shutEye: "M20 21q2.5 2.5 5 0",
  straw: "M10 47l7 2 6-3 7 3 7-3 7 3 6-3 6 2",
  bowl: "M9 48h48c-1 7-6 11-12 11H21c-6 0-11-4-12-11z",
};
/** The last of an older squab's down. */
const TUFT = "M18 10l-2-4M21 10V5M24 11l3-4";

const BARS = "M40 36q-2 3-1 6M35 33q-3 4-1 9";
const CHEQUER = `${BARS}M30 33v1M26 34v1M29 38v1M25 38v.5`;

const MARKS: Partial<Record<Looks["pattern"], string>> = {
  bar: BARS,
  check: CHEQUER,
  t_check: CHEQUER,
};

function mixed(colour: string, other: string, percent: number): string {
  return `color-mix(in srgb, ${colour}, ${other} ${percent}%)`;
}

type Sitter = Pick<Appearance, "breed" | "blood" | "looks" | "growth">;

/** Yellow down in a nest bowl. Its own colour comes through on the wing, and then on the body. */
function Nestling({ looks, growth }: { looks: Looks; growth: number }) {
  const colour = featherColour(looks);
  const feathered = growth / SPROUTING;
  return (
    <g class="nestling">
      <path d={NESTLING.hairs} stroke="#dcae35" stroke-width="1.2" />
      <g stroke={OUTLINE} stroke-width="0.7">
        <path d={NESTLING.body} style={{ fill: mixed(DOWN, colour, 90 * feathered ** 2) }} />
        <path d={NESTLING.wing} style={{ fill: mixed(DOWN, colour, 20 + 80 * feathered) }} />
        <path d={NESTLING.beak} fill={FLESH} />
        <path d={NESTLING.head} fill={DOWN} />
        <path d={NESTLING.bowl} fill="#c8744a" />
      </g>
      <path d={NESTLING.straw} fill="none" stroke="#d9b25a" stroke-width="3" />
      {growth < EYES_OPEN ? (
        <path d={NESTLING.shutEye} fill="none" stroke="#2b201c" stroke-width="1.2" />
      ) : (
        <circle cx="22.5" cy="21.5" r="2" fill="#2b201c" />
      )}
    </g>
  );
}

function Feathered({ bird }: { bird: Sitter }) {
  const { looks } = bird;
  const isSquab = bird.growth !== undefined;
  const { white = [], wears = [], shape, crest } = buildOf(bird);
  const colour = featherColour(looks);
  const isPale = looks.grizzle === "white" || looks.almond === "white";
  const isSolid = isPale || looks.pattern === "solid";
  const dark = mixed(colour, "#20202c", isPale ? 6 : 28);
  const paint = (zone: Zone, own: string) => ({ fill: white.includes(zone) ? WHITE : own });
  const shows = (zone: Zone) => !isPale && !white.includes(zone);

  return (
    <>
      <path d={SHAPES.legs} fill="none" stroke="#d2604a" stroke-width="2" />
      <path d={SHAPES.beak} fill={isSquab ? FLESH : "#6b5048"} />
      {isSquab && <path d={TUFT} stroke="#dcae35" stroke-width="1.4" />}
      <g stroke={OUTLINE} stroke-width="0.7">
        {looks.feet && <path d={SHAPES.muffs} style={paint("feet", colour)} />}
        {looks.crested && <path d={SHAPES.crest} style={paint("crest", dark)} />}
        <path d={wears.includes("fan") ? SHAPES.fan : SHAPES.tail} style={paint("tail", dark)} />
        <path d={SHAPES.body} style={paint("breast", colour)} />
        {(shape?.globe ?? 0) > 0.5 && <path d={SHAPES.globe} style={paint("bib", colour)} />}
        <path d={SHAPES.head} style={paint("face", dark)} />
        {looks.crested && crest === "hood" && (
          <path d={SHAPES.hood} style={paint("nape", colour)} />
        )}
        <path d={SHAPES.flights} style={paint("flights", dark)} />
        <path d={SHAPES.shield} style={paint("shield", mixed(colour, WHITE, isSolid ? 8 : 45))} />
      </g>
      {shows("cap") && <path d={SHAPES.cap} style={{ fill: dark }} />}
      {shows("throat") && !isSquab && (
        <path d={SHAPES.neck} fill="#4d9484" opacity={looks.colour === "blue" ? 0.85 : 0.25} />
      )}
      {shows("shield") && (
        <path
          d={MARKS[looks.pattern]}
          fill="none"
          stroke-width="2"
          style={{ stroke: mixed(colour, "#2b1410", 60) }}
        />
      )}
      <circle cx="18.5" cy="16.5" r="2.2" fill={isSquab ? "#4a3a34" : "#f08a2c"} />
      <circle cx="18.3" cy="16.5" r="1.1" fill="#2b201c" />
    </>
  );
}

export function Sketch({ of: bird }: { of: Sitter }) {
  const { looks, growth = 1 } = bird;
  return (
    <svg
      class="sketch"
      viewBox="2 2 62 62"
      aria-hidden="true"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {growth < SPROUTING ? <Nestling looks={looks} growth={growth} /> : <Feathered bird={bird} />}
    </svg>
  );
}
