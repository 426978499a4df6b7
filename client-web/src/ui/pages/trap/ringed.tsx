// Another keeper's lost bird at the Trap: whose it is, and sending it home or keeping it.

import { HandHeart, House } from "lucide-preact";
import type { Id, RingedSentEvent, State, Stray } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { EmptyState } from "../../kit/displays/empty-state";
import { Note } from "../../kit/displays/note";
import { useQuery } from "../../kit/hooks/query";
import { Sheet } from "../../kit/panels/sheet";
import { closeDetail } from "../../route";
import { isLoftFull } from "../../shared/birds/roster";
import { KeeperLink } from "../../shared/keepers/keeper-link";
import { describeEvent } from "../../shared/news/describe-event";
import { gold } from "../../text/wording";

export function RingNote({ stray, keeper }: { stray: Stray; keeper: Id }) {
  const { answer, error } = useQuery({ type: "keeper.find", keeper });
  const owner =
    answer || error ? <KeeperLink id={keeper} name={answer?.keeper.name} /> : "another keeper";
  return (
    <Note Icon={HandHeart} tone="warn">
      Its ring reads <span class="ring">{stray.ring}</span>. It was lost by {owner}.{" "}
      {stray.caught
        ? "It is in your Trap: keep it, or send it home."
        : "Send it home, or catch it to keep it."}{" "}
      They will hear either way.
    </Note>
  );
}

export function SendHomeButton({ stray }: { stray: Stray }) {
  return (
    <Button
      look="primary"
      Icon={HandHeart}
      onPress={() => act({ type: "ringed.send_home", price: stray.reward ?? 0 })}
    >
      Send home{stray.reward ? `: ${gold(stray.reward)} reward` : ""}
    </Button>
  );
}

export function KeepButton({ state }: { state: State }) {
  return (
    <Button Icon={House} blocked={isLoftFull(state)} onPress={() => act({ type: "ringed.keep" })}>
      Keep it
    </Button>
  );
}

export function SentHomeSheet({ event }: { event: RingedSentEvent }) {
  const done = (
    <Button look="primary" onPress={closeDetail}>
      Done
    </Button>
  );
  return (
    <Sheet title="Homeward bound" onBack={closeDetail} footer={done}>
      <EmptyState Icon={HandHeart} title="A good turn">
        <p>{describeEvent(event).text}</p>
      </EmptyState>
    </Sheet>
  );
}
