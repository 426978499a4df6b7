// The keeper's winnings: the bird that waits, the one that is caught, and the wall.

import { CircleDashed } from "lucide-preact";
import type { State } from "../../../protocol.gen";
import { Note } from "../../kit/displays/note";
import { CaughtBirdCard, WaitingBirdRow } from "../../shared/rings/drawn-bird";
import { RingWall } from "../../shared/rings/wall";
import { type PartProps, StreetFrame } from "./frame";

export function Winnings({ state: { player, loft } }: { state: State }) {
  return (
    <>
      <WaitingBirdRow />
      <CaughtBirdCard />
      {loft.rings ? (
        <RingWall keeper={player.id} count={loft.rings} cause={loft.holds_caught_bird} />
      ) : (
        <Note Icon={CircleDashed}>
          <b>No rings on your wall yet.</b> Win a mix, and one of the neighbour's kit follows your
          flock down. Catch it at the Trap to hang up its ring. Then send it home for a point, or
          have one clutch from it.
        </Note>
      )}
    </>
  );
}

export function Rings(props: PartProps) {
  return (
    <StreetFrame {...props}>
      <Winnings state={props.state} />
    </StreetFrame>
  );
}
