import type { Id } from "../../protocol.gen";
import { addressOf } from "./address";

/** Without an id, as for a deleted account, it is only the name. */
export function PlayerLink({ id, name = "a former keeper" }: { id?: Id; name?: string }) {
  const text = <bdi>{name}</bdi>;
  return id ? (
    <a class="player-link" href={addressOf(`players/${id}`)}>
      {text}
    </a>
  ) : (
    text
  );
}
