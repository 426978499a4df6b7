// The marks by which a keeper of a street is known.

import type { StreetKeeper } from "../../../protocol.gen";
import { roofColours } from "../../../state/street/roof-colours";
import { Face } from "../orders/face";

/** For a drawing: the roof's emblem on a disc of its colour, of radius 16. */
export function Roundel({ roof }: { roof: number }) {
  const { colour, path } = roofColours(roof);
  return (
    <>
      <circle r="15" fill={colour} stroke="#fff9ee" stroke-width="2" />
      <path d={path} fill="#fff" stroke="none" />
    </>
  );
}

export function Emblem({ roof }: { roof: number }) {
  return (
    <svg class="roof-emblem" viewBox="-16 -16 32 32" aria-hidden="true">
      <Roundel roof={roof} />
    </svg>
  );
}

/** A townsperson's face or a player's initial, with the roof's emblem. The name stands beside it. */
export function KeeperFace({ keeper }: { keeper: StreetKeeper }) {
  const [initial] = keeper.name.toUpperCase();
  return (
    <span class="keeper-face" style={{ "--roof": roofColours(keeper.roof).colour }} aria-hidden>
      {keeper.townsperson ? <Face of={keeper.townsperson} /> : initial}
      <Emblem roof={keeper.roof} />
    </span>
  );
}
