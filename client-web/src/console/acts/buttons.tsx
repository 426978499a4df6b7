import type { AdminCommand } from "../../protocol.gen";
import { ActButton, tellAnswer } from "../kit/act-dialog";
import { act } from "../kit/commands";
import type { Values } from "../kit/fields";
import { may, outranks } from "../kit/staff";
import type { PlayerAct, Target } from "./act";
import { PLAYER_ACTS } from "./list";

interface PlayerActsProps {
  player: Target;
  /** All of them, unless some are named. */
  acts?: PlayerAct[];
  look?: "quiet";
}

/** A button for each act that suits the player and that the caller's role allows. */
export function PlayerActs({ player, acts = PLAYER_ACTS, look }: PlayerActsProps) {
  const isOffered = ({ type, suits }: PlayerAct) =>
    may(type) && outranks(player.role) && (suits?.(player) ?? true);

  async function run({ type, fields, outcome }: PlayerAct, values: Values) {
    const answer = await act({ ...fields?.(values), type, player: player.id } as AdminCommand);
    return outcome?.(answer, player) ?? tellAnswer(answer);
  }

  return (
    <>
      {acts.filter(isOffered).map((offered) => (
        <ActButton
          key={offered.label}
          label={offered.label}
          Icon={offered.Icon}
          look={look}
          danger={offered.danger}
          title={
            <>
              {offered.label}: <bdi>{player.name}</bdi>
            </>
          }
          run={(values) => run(offered, values)}
        >
          {offered.body(player)}
        </ActButton>
      ))}
    </>
  );
}
