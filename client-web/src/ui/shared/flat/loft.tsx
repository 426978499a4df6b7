// The loft's building in its paint, with its decorations and all that it has earned.

import type { JSX } from "preact";
import type { DecorationId, Find } from "../../../protocol.gen";
import {
  cupsShown,
  PLACINGS,
  perchUpgradesShown,
  ringsShown,
  rosettesShown,
} from "../../../state/honours";
import type { ShownLoft } from "../../../state/shown-loft";
import { Rosette } from "../contests/place";
import { DRAWINGS, PAINTS } from "../loft/decoration-drawings";
import { FINDS } from "../loft/finds";
import { along, pathOf, type Way, wayBetween } from "../map/geometry";
import { Macaw } from "./aviary";
import { Scream, useHawkAlarm } from "./scream";
import { At, Thing, Things } from "./things";

type Paint = keyof typeof PAINTS;

const TIMBER = "#9c6b44";
const WALL = "M54 70l146-52 146 52v128H54z";
const FLAGS = ["var(--tile)", "var(--gold)", "var(--sky)", "var(--paper)", "var(--rose)"];
const LANTERNS = ["#f7c85c", "#ee9477", "#ffe9a0"];
/** Where each upgrade of the perches stands on the roof. */
const ROOF_PERCHES = [
  { x: 140, y: 32 },
  { x: 260, y: 32 },
  { x: 88, y: 50 },
  { x: 312, y: 50 },
];

const PAINTED_WALLS = Object.fromEntries(
  Object.entries(PAINTS).map(([paint, colour]) => [paint, <path d={WALL} fill={colour} />]),
);

/** A sagging line, with things hung evenly along it. */
function Garland({ way, hung }: { way: Way; hung: JSX.Element[] }) {
  return (
    <>
      <path d={pathOf(way)} fill="none" />
      {hung.map((thing, index) => (
        <At key={index} {...along(way, (index + 0.5) / hung.length).at}>
          {thing}
        </At>
      ))}
    </>
  );
}

function lantern(colour: string): JSX.Element {
  return (
    <>
      <circle cy="14" r="15" fill="#ffe9a0" stroke="none" opacity="0.45" />
      <path d="M0 0v6" />
      <ellipse cy="14" rx="8" ry="9" fill={colour} />
      <path d="M0 5q-7 9 0 18 7-9 0-18" fill="#fff3c4" stroke-width="0.6" />
      <path d="M-3 5h6M-3 23h6" stroke-width="2.5" />
    </>
  );
}

const DECORATIONS: Record<Exclude<DecorationId, Paint>, JSX.Element> = {
  weathervane: (
    <At x={200} y={-18} scale={1.15}>
      {DRAWINGS.weathervane}
    </At>
  ),
  dovecote: (
    <>
      <path d="M11 224V130h7v94z" fill="#b98555" />
      <At x={14.5} y={112} scale={1.5}>
        {DRAWINGS.dovecote}
      </At>
    </>
  ),
  bunting: (
    <>
      {[54, 200].map((x) => (
        <Garland
          key={x}
          way={wayBetween({ x, y: 75 }, { x: x + 146, y: 75 }, 0.07)}
          hung={[...FLAGS, ...FLAGS].map((colour) => (
            <path d="M-6 0H6L0 12z" fill={colour} stroke-width="0.6" />
          ))}
        />
      ))}
    </>
  ),
  lanterns: (
    <>
      <path d="M409 224V66" stroke={TIMBER} stroke-width="4" />
      <Garland
        way={wayBetween({ x: 350, y: 82 }, { x: 409, y: 70 }, 0.3)}
        hung={LANTERNS.map(lantern)}
      />
    </>
  ),
  flower_boxes: (
    <>
      {[120, 200, 280].map((x) => (
        <At key={x} x={x} y={276} scale={0.85}>
          {DRAWINGS.flower_boxes}
        </At>
      ))}
    </>
  ),
  statue: (
    <At x={34} y={252} scale={1.55}>
      {DRAWINGS.statue}
    </At>
  ),
  bird_bath: (
    <At x={368} y={266} scale={1.15}>
      {DRAWINGS.bird_bath}
    </At>
  ),
};

const TERRACE = (
  <>
    <path fill="#8f4a33" d="M-4 232h412l12 68H-20z" />
    <path stroke="#7b3d2a" stroke-width="2" d="M-8 254h419M-14 277h429" />
    <rect x="-12" y="224" width="428" height="12" rx="5" fill="#f1dfbd" />
    <path fill={TIMBER} d="M70 190h12v34H70zM318 190h12v34h-12z" />
    <path fill="#bf4e2b" d="M28 206h24l-4 18H32z" />
    <path fill="#6f9c55" d="M40 206q-20-8-14-26 10 4 13 16 1-18 12-22 6 20-11 32z" />
    <path fill="#4d9484" d={WALL} />
  </>
);

const FRONT = (
  <>
    <path fill="none" stroke="#bf4e2b" stroke-width="14" d="M42 72l158-56 158 56" />
    <circle cx="200" cy="52" r="12" fill="#fbd77f" stroke="#fff9ee" stroke-width="4" />
    {[134, 194].map((y) => (
      <g key={y}>
        {[68, 122, 176, 230, 284].map((x) => (
          <path key={x} fill="#e8c18c" d={`M${x} ${y}v-30a24 24 0 0 1 48 0v30z`} />
        ))}
        <rect x="48" y={y - 2} width="304" height="6" rx="3" fill="#fff9ee" />
      </g>
    ))}
  </>
);

const TRAP = (
  <Thing name="trap">
    <path d="M362 223v-22" stroke="#7b5234" stroke-width="2.5" />
    <g transform="rotate(28 400 223)" stroke="#b98555">
      <path d="M354 223v-22h46v22z" fill="#fff9ee55" stroke-width="3" />
      <path d="M363 223v-22M372 223v-22M381 223v-22M390 223v-22" stroke-width="1.5" />
    </g>
  </Thing>
);

/** Rosettes go outwards from the gable's window, and cups on a shelf at the side. */
function Honours({ loft }: { loft: ShownLoft }) {
  const cups = cupsShown(loft);
  return (
    <>
      {ringsShown(loft).map(({ right, up }, index) => (
        <Thing key={`ring ${index}`} name="ring">
          <circle
            cx={200 + 70 * right}
            cy={62 - 50 * up}
            r="3.6"
            fill="none"
            stroke="#ffd45e"
            stroke-width="2"
          />
        </Thing>
      ))}
      {rosettesShown(loft).map((placing, index) => {
        const x = 200 + (index % 2 ? 1 : -1) * (24 + 15 * Math.floor(index / 2));
        return (
          <Thing key={index} name="rosette">
            <svg x={x - 8} y="54" width="16" height="21" aria-hidden="true">
              <Rosette place={PLACINGS.indexOf(placing) + 1} />
            </svg>
          </Thing>
        );
      })}
      {cups.length > 0 && <path d="M346 160h54m-54 14 16-14" stroke={TIMBER} stroke-width="4" />}
      {cups.map((cup, index) => (
        <Thing key={index} name="cup">
          <At x={356 + 17 * index} y={158} scale={cup === "derby_cup" ? 1.5 : 0.8 + 0.15 * index}>
            <g class="drawing" fill="var(--gold)">
              <path d="M-5-17h-3q0 7 5 7M5-17h3q0 7-5 7" fill="none" />
              <path d="M-5-19H5q1 10-4 12v4l4 3H-5l4-3v-4q-5-2-4-12z" stroke-width="0.8" />
            </g>
          </At>
        </Thing>
      ))}
    </>
  );
}

/** Along the gable, each in its own place. The rarer a find, the higher it is. */
function Keepsakes({ kept = [] }: { kept?: Find[] }) {
  return (
    <>
      {(Object.keys(FINDS) as Find[]).map((find, index) => {
        const { Icon } = FINDS[find];
        const out = 126 - 32 * Math.floor(index / 2);
        return (
          kept.includes(find) && (
            <Thing key={find} name={find}>
              <At x={200 + (index % 2 ? out : -out)} y={15 + 0.354 * out}>
                <circle r="11" fill="#fde7b6" stroke="#875608" />
                <Icon x={-7.5} y={-7.5} width={15} height={15} color="#875608" />
              </At>
            </Thing>
          )
        );
      })}
    </>
  );
}

export function FlatLoft({ loft }: { loft: ShownLoft }) {
  const isScreaming = useHawkAlarm() && loft.macaw_coat !== undefined;
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      {TERRACE}
      <Things drawings={PAINTED_WALLS} shown={loft.on_show} />
      {ROOF_PERCHES.slice(0, perchUpgradesShown(loft.perches).length).map(({ x, y }) => (
        <Thing key={x} name="perches">
          <path d={`M${x} ${y}v-18m-12 0h24`} stroke={TIMBER} stroke-width="3.5" />
        </Thing>
      ))}
      {FRONT}
      <g class="drawing">
        <Things drawings={DECORATIONS} shown={loft.on_show} />
      </g>
      <Honours loft={loft} />
      <Keepsakes kept={loft.keepsakes} />
      {loft.has_trap && TRAP}
      {isScreaming && (
        <>
          <At x={-48} y={-28} scale={0.5}>
            <Macaw wearing={loft.macaw_coat} />
          </At>
          <Scream x={78} y={58} />
        </>
      )}
    </svg>
  );
}
