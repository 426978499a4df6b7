// A flown mix, in words.

import { Bird, Trophy } from "lucide-preact";
import type { MixFlownEvent } from "../../../protocol.gen";
import { street } from "../../../state/street";
import type { Message } from "../../kit/displays/message";
import { mixAddress } from "../../text/street";
import { KeeperLink } from "../keepers/keeper-link";

/** The event names only a player. The street knows the computer's keeper while the mix is kept. */
function Rival({ event: { mix, keeper, keeper_id } }: { event: MixFlownEvent }) {
  const kept = street.value?.mixes.find(({ id }) => id === String(mix));
  const name = keeper ?? kept?.sides.find(({ computer }) => computer)?.name;
  return name ? <KeeperLink id={keeper_id} name={name} /> : <>a neighbour</>;
}

/** As it happens. It leaves the outcome to the replay. */
export function announceMix(event: MixFlownEvent): Message {
  const text = (
    <>
      Your kit is up against <Rival event={event} />
      's. <a href={mixAddress(event.mix)}>Watch the mix</a>
    </>
  );
  return { Icon: Bird, tone: "warn", text };
}

export function describeMix(event: MixFlownEvent): Message {
  const hasWon = event.outcome === "won";
  const text = (
    <>
      You {hasWon ? "won a mix against" : "lost a mix to"} <Rival event={event} />.{" "}
      <a href={mixAddress(event.mix)}>Watch it</a>
    </>
  );
  return hasWon ? { Icon: Trophy, tone: "good", text } : { Icon: Bird, tone: "plain", text };
}
