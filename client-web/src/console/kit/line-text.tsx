import type { RecentLine } from "../../protocol.gen";
import { addressOf } from "./address";
import { PlayerLink } from "./player-link";

type LineProps = Pick<RecentLine, "news" | "text" | "street_id" | "street" | "host_id" | "host">;

/** A line of chat, and where it is if that is not in the town. */
export function LineText({ news, text, street_id, street, host_id, host }: LineProps) {
  return (
    <>
      {news && <span class="tag">News</span>} <bdi>{text}</bdi>
      {street && (
        <div class="soft small">
          On{" "}
          <a class="player-link" href={addressOf(`streets/${street_id}`)}>
            {street}
          </a>
        </div>
      )}
      {host && (
        <div class="soft small">
          A note on the loft of <PlayerLink id={host_id} name={host} />
        </div>
      )}
    </>
  );
}
