// The townsfolk's faces. Each is the same head, with its own colours, hair and hat.

import type { JSX } from "preact";
import type { TownspersonId } from "../../../protocol.gen";

type Sitter = TownspersonId | "dealer";

interface Likeness {
  backdrop: string;
  skin: string;
  coat: string;
  /** Drawn behind the head. */
  behind?: JSX.Element;
  /** Drawn over the face and the coat. */
  over: JSX.Element;
}

const SKINS = {
  pale: "#f8d9c0",
  fair: "#f0c29e",
  tan: "#d59c6c",
  brown: "#a96f48",
  dark: "#8a5638",
};
const INK = "#43302a";
const WHITE = "#fffaf0";
const BRASS = "#eeab38";
const GREY = "#a9a5a3";

const FRINGE = "M19 32q-2-16 13-16t13 16q-2-7-7-9-8 5-16 3z";
const SIDEBURNS = "M19 24h4l-2 10h-2zM45 24h-4l2 10h2z";
const BEARD = "M19.5 33q0 18 12.5 18t12.5-18q-3 5-7 4-5.5-2-11 0-4 1-7-4z";
const COLLAR = "M25 47l7 6-5 4-5-8zM39 47l-7 6 5 4 5-8z";
const SMILE = "M28.5 39.5q3.5 3 7 0";

function Spectacles({ rim }: { rim: string }) {
  return (
    <g fill="#ffffff40" stroke={rim} stroke-width="1.2">
      <circle cx="26.5" cy="32" r="4" />
      <circle cx="37.5" cy="32" r="4" />
      <path d="M30.5 31.5h3" />
    </g>
  );
}

function PeakedCap({ crown, band }: { crown: string; band: string }) {
  return (
    <>
      <path d="M20 23l-4-7q16-11 32 0l-4 7z" fill={crown} />
      <path d="M19.5 20.5h25v4h-25z" fill={band} />
      <path d="M19 24.5h26q-13 7-26 0z" fill={INK} />
      <circle cx="32" cy="17.5" r="2.3" fill={BRASS} />
    </>
  );
}

function Beard({ colour }: { colour: string }) {
  return (
    <>
      <path d={BEARD} fill={colour} />
      <path d={SMILE} class="face-line" />
    </>
  );
}

const LIKENESSES: Record<Sitter, Likeness> = {
  baker: {
    backdrop: "#f6d9a0",
    skin: SKINS.fair,
    coat: WHITE,
    behind: <path d="M16 30a16 14 0 0 1 32 0q2 11-6 11H22q-8 0-6-11z" fill="#a5562e" />,
    over: (
      <>
        <path d="M21 24v-6a7 7 0 0 1 2-13 10 8 0 0 1 18 0 7 7 0 0 1 2 13v6z" fill={WHITE} />
        <path d="M21 20.5h22V24H21z" fill="#eadcc0" />
        <path d="M24 47q8 5 16 0l-8 11z" fill="#c9503a" />
      </>
    ),
  },
  schoolboy: {
    backdrop: "#cfe3b4",
    skin: SKINS.pale,
    coat: "#8f3b3b",
    over: (
      <>
        <path d={FRINGE} fill="#d9782d" />
        <path d="M19.5 23q1-11 12.5-11t12.5 9l8 2q-14 3-33 0z" fill="#8f3b3b" />
        <path d="M30 12.2h3l1 11.5h-5z" fill={BRASS} />
        <path d={COLLAR} fill={WHITE} />
        <path d="M30.5 53h3l1.5 11h-6z" fill={BRASS} />
      </>
    ),
  },
  postwoman: {
    backdrop: "#f5cfc4",
    skin: SKINS.brown,
    coat: "#34577c",
    behind: <path d="M18 23q-7 9-3 16t11 4h12q7 3 11-4t-3-16z" fill="#2e211d" />,
    over: (
      <>
        <PeakedCap crown="#34577c" band="#c9503a" />
        <path d="M17 51l4-2 20 15h-8z" fill="#b9803f" />
      </>
    ),
  },
  gardener: {
    backdrop: "#d6e8c8",
    skin: SKINS.dark,
    coat: "#e8d6b6",
    over: (
      <>
        <ellipse cx="32" cy="22" rx="23" ry="4.5" fill="#dcb25c" />
        <path d="M21 21q0-12 11-12t11 12z" fill="#eac875" />
        <path d="M21.3 17.5h21.4l.3 4H21z" fill="#5c8a46" />
        <circle cx="40" cy="18" r="3.2" fill="#e87f96" />
        <circle cx="40" cy="18" r="1.2" fill={WHITE} />
        <path d="M19 50l4-2v9h18v-9l4 2v14H19z" fill="#5c8a46" />
      </>
    ),
  },
  ferryman: {
    backdrop: "#c5dfea",
    skin: SKINS.tan,
    coat: "#e5b43c",
    over: (
      <>
        <Beard colour="#8a6244" />
        <path d="M20 23q0-13 12-13t12 13z" fill="#3f6f74" />
        <rect x="18.5" y="20" width="27" height="6" rx="3" fill="#32595d" />
      </>
    ),
  },
  painter: {
    backdrop: "#e6d8f0",
    skin: SKINS.tan,
    coat: "#6f9fb8",
    behind: <path d="M18 24q-5 14-2 28h32q3-14-2-28z" fill="#3b2622" />,
    over: (
      <>
        <path d={FRINGE} fill="#3b2622" />
        <path d="M14 22q-1-10 17-12 14-1 15 8-12 1-32 4zM29 11l1-5 2 .5-1 4.5z" fill="#b8392e" />
        <circle cx="22" cy="58" r="2.2" fill={BRASS} />
        <circle cx="41" cy="56" r="1.7" fill="#b8392e" />
        <circle cx="37" cy="61" r="1.4" fill={WHITE} />
      </>
    ),
  },
  conjuror: {
    backdrop: "#d9cdea",
    skin: SKINS.pale,
    coat: "#39304a",
    over: (
      <>
        <path d={SIDEBURNS} fill={INK} />
        <path d="M22 22L20.5 3h23L42 22z" fill="#39304a" />
        <path d="M21.6 16h20.8l-.4 5H22z" fill="#c9503a" />
        <rect x="14" y="20.5" width="36" height="4" rx="2" fill="#39304a" />
        <path d="M32 36.5q-5-1-7 1-2 1-3-1 0 6 10 2 10 4 10-2-1 2-3 1-2-2-7-1z" fill={INK} />
        <path d="M25 48h14l-7 16z" fill={WHITE} />
        <path d="M26 49l12 6v-6l-12 6z" fill="#c9503a" />
      </>
    ),
  },
  clockmaker: {
    backdrop: "#f1dfb8",
    skin: SKINS.fair,
    coat: "#7a5a3c",
    behind: <circle cx="32" cy="13" r="6" fill="#37302f" />,
    over: (
      <>
        <path d="M19 32q-2-16 13-16t13 16q-3-9-13-11-10 2-13 11z" fill="#37302f" />
        <path d="M23 8l19 7-.5 1.4-19-7z" fill={BRASS} />
        <Spectacles rim="#9a6a14" />
        <path d={COLLAR} fill={WHITE} />
        <circle cx="42" cy="58" r="3" fill={WHITE} stroke={BRASS} stroke-width="1.4" />
      </>
    ),
  },
  innkeeper: {
    backdrop: "#cfe0d2",
    skin: SKINS.pale,
    coat: "#b8543f",
    behind: (
      <path d="M20 18q-8 2-5 10-5 6 1 10 0 7 8 5h16q8 2 8-5 6-4 1-10 3-8-5-10z" fill="#e3b04f" />
    ),
    over: (
      <>
        <path d={FRINGE} fill="#e3b04f" />
        <path d="M18.5 24q1-12 13.5-12t13.5 12q-13.5-9-27 0z" fill="#4f8a78" />
        <path d="M40 15l3-8 3 5 6 1-7 5z" fill="#4f8a78" />
        <path d="M22 48h3l1 8h12l1-8h3v16H22z" fill={WHITE} />
      </>
    ),
  },
  countess: {
    backdrop: "#f6d3de",
    skin: SKINS.pale,
    coat: "#71449a",
    behind: <ellipse cx="32" cy="27" rx="17" ry="13" fill={GREY} />,
    over: (
      <>
        <path d={FRINGE} fill={GREY} />
        <path d="M38 16Q38 1 56 3q-2 11-18 13z" fill={WHITE} />
        <path d="M8 25q12-8 15-14 9-4 17 0 3 4 15 5-20 9-47 9z" fill="#71449a" />
        <circle cx="39" cy="15" r="2.2" fill={BRASS} />
        <path d="M24 49q8 9 16 0" class="face-pearls" />
      </>
    ),
  },
  professor: {
    backdrop: "#d5e2ee",
    skin: SKINS.brown,
    coat: "#7d7a4e",
    behind: <path d="M22 19l-9-1 3 5-6 3 6 3-3 5 8 1h22l8-1-3-5 6-3-6-3 3-5z" fill={WHITE} />,
    over: (
      <>
        <Spectacles rim={INK} />
        <path d="M23 26.5l7-1.5v2zM41 26.5l-7-1.5v2zM28 43h8l-4 8z" fill={WHITE} />
        <path d="M26 51l12 6v-6l-12 6z" fill={BRASS} />
      </>
    ),
  },
  captain: {
    backdrop: "#b9d8e2",
    skin: SKINS.fair,
    coat: "#26405c",
    behind: <path d="M18 23q-4 12 1 19h26q5-7 1-19z" fill={GREY} />,
    over: (
      <>
        <PeakedCap crown={WHITE} band="#26405c" />
        <path d="M43 38q5 4 3 10 2 5-2 10-4-5-2-10-2-5 1-10z" fill={GREY} />
        <path d="M12 55l9-5 1 3-9 5z" fill={BRASS} />
        <circle cx="29" cy="56" r="1.4" fill={BRASS} />
        <circle cx="35" cy="56" r="1.4" fill={BRASS} />
      </>
    ),
  },
  dealer: {
    backdrop: "#ecd2ae",
    skin: SKINS.tan,
    coat: "#4d6a4a",
    over: (
      <>
        <path d={SIDEBURNS} fill="#6b6058" />
        <path d="M40 19q1-12 11-14 0 10-11 14z" fill="#6f9fb8" />
        <path d="M21 22l2-12q9 3 18 0l2 12z" fill="#7a5236" />
        <path d="M10 20q22 4 44 0-4 6-22 6t-22-6z" fill="#64422b" />
        <path d="M25 39q7-6 14 0-7-1-14 0z" fill="#6b6058" />
        <path d="M23 46q9 5 18 0v5l-4 2 2 10h-6l-1-9-9-3z" fill={BRASS} />
      </>
    ),
  },
};

/** It is decoration: the name always stands beside it. */
export function Face({ of, size = "small" }: { of: Sitter; size?: "small" | "medium" }) {
  const { backdrop, skin, coat, behind, over } = LIKENESSES[of];
  return (
    <svg
      class={`face ${size}`}
      viewBox="0 0 64 64"
      style={{ background: backdrop }}
      aria-hidden="true"
    >
      {behind}
      <path d="M8 64q1-15 18-17h12q17 2 18 17z" fill={coat} />
      <g fill={skin}>
        <path d="M27.5 42h9v6q-4.5 5-9 0z" />
        <ellipse cx="32" cy="33" rx="14.5" ry="3" />
        <ellipse cx="32" cy="31.5" rx="12.5" ry="14" />
      </g>
      <g fill="#e0605040">
        <circle cx="24.5" cy="37" r="2.6" />
        <circle cx="39.5" cy="37" r="2.6" />
      </g>
      <g fill="#2a1d19">
        <circle cx="26.8" cy="32" r="1.5" />
        <circle cx="37.2" cy="32" r="1.5" />
      </g>
      <path d="M31 35.5q1 1 2 0" class="face-line" opacity="0.5" />
      <path d={SMILE} class="face-line" />
      {over}
    </svg>
  );
}
