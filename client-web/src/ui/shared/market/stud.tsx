// Hiring a cock at stud: choosing the hen, seeing what they may hatch, and paying.

import { useSignal } from "@preact/signals";
import { Egg, Hourglass } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { send } from "../../../net/outbox";
import type { Id, Listing, State } from "../../../protocol.gen";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { focusSheet, Sheet } from "../../kit/panels/sheet";
import { openPage } from "../../route";
import { gold } from "../../text/wording";
import { birdsOf } from "../birds/roster";
import { Candidates } from "../breeding/candidates";
import { Slot } from "../breeding/pairing";
import { Preview } from "../breeding/preview";
import { PayButton } from "./pay-button";

interface StudProps {
  listing: Listing;
  state: State;
  /** Says how the offer has changed, if it has. */
  change: ComponentChildren;
  onBack: () => void;
  onRefused: () => void;
}

export function StudSheet({ listing, state, change, onBack, onRefused }: StudProps) {
  const henId = useSignal<Id | undefined>(undefined);
  const cock = { id: listing.id, ...listing.bird, genes: listing.genes };
  const hen = birdsOf(state).find((bird) => bird.id === henId.value);
  const fee = cock.price ?? 0;
  // The preview's price includes the fee, so a new fee needs a new preview.
  const { answer, error, isStale } = useQuery(
    hen && { type: "nest.preview", cock: cock.id, hen: hen.id },
    fee,
  );
  const preview = isStale ? undefined : answer;

  function choose(bird?: { id: Id }): void {
    henId.value = bird?.id;
    focusSheet();
  }

  function action() {
    if (!hen || !preview) {
      return null;
    }
    if (preview.refusal) {
      return (
        <Note Icon={Hourglass} tone="warn">
          <p role="status">{preview.refusal.message}</p>
        </Note>
      );
    }
    const hire = async (price: number) => {
      await send({ type: "stud.pair", cock: cock.id, hen: hen.id, price });
      openPage("loft", "nests");
    };
    return (
      <PayButton
        listing={listing}
        terms={{ price: fee, total: preview.price }}
        verb="Pair them"
        Icon={Egg}
        onDeal={hire}
        onRefused={onRefused}
      >
        You pay his fee, and {gold(preview.price - fee)} for the nest. He stays in his own loft,{" "}
        <bdi class="name">{hen.name}</bdi> sits alone, and both chicks are yours.
      </PayButton>
    );
  }

  return (
    <Sheet
      title={hen ? "Their chicks" : "Choose a hen"}
      roomy
      onBack={onBack}
      pinned={
        <div class="two-up">
          <Slot sex="cock" bird={cock} open={false} onPress={onBack} />
          <Slot sex="hen" bird={hen} open={!hen} onPress={() => choose()} />
        </div>
      }
      scrollKey={hen?.id}
      footer={
        <>
          {change}
          {action()}
        </>
      }
    >
      {!hen && <Candidates sex="hen" mate={cock} state={state} onChoose={choose} />}
      {hen &&
        (preview ? (
          <Preview parents={[cock, hen]} preview={preview} />
        ) : (
          <QueryStatus error={error} />
        ))}
    </Sheet>
  );
}
