// The one clutch from a neighbour's bird: choosing its mate, and seeing what they may hatch.

import { Egg } from "lucide-preact";
import type { DrawnBird, Id, State } from "../../../protocol.gen";
import { caughtBird } from "../../../state/street/drawn-birds";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { EmptyState } from "../../kit/displays/empty-state";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { focusSheet, Sheet } from "../../kit/panels/sheet";
import { openPage, openPedigree } from "../../route";
import { setting } from "../../route/settings";
import { birdsOf } from "../../shared/birds/roster";
import { Candidates } from "../../shared/breeding/candidates";
import { PairingRefusal, Slot } from "../../shared/breeding/pairing";
import { Preview } from "../../shared/breeding/preview";
import { he } from "../../shared/rings/drawn-bird";
import { gold } from "../../text/wording";

const mateId = setting("loft", "mate", "", (text): Id => text);

const toNests = () => openPage("loft", "nests");

function choose(mate?: { id: Id }): void {
  mateId.value = mate?.id ?? "";
  focusSheet();
}

function ClutchSheet({ bird, state }: { bird: DrawnBird; state: State }) {
  const sex = bird.sex === "cock" ? "hen" : "cock";
  const mate = birdsOf(state).find((own) => own.id === mateId.value && own.sex === sex);
  const { answer, error, isStale } = useQuery(
    mate && { type: "drawn.preview", bird: bird.id, mate: mate.id },
  );
  const preview = isStale ? undefined : answer;

  async function pair(own: Id, price: number): Promise<void> {
    if (await act({ type: "drawn.pair", bird: bird.id, mate: own, price })) {
      toNests();
    }
  }

  function action() {
    if (!mate || !preview) {
      return null;
    }
    if (preview.refusal) {
      return <PairingRefusal refusal={preview.refusal} birds={[mate]} />;
    }
    return (
      <Button look="primary" Icon={Egg} onPress={() => pair(mate.id, preview.price)}>
        Pair them for {gold(preview.price)}
      </Button>
    );
  }

  const slots = [
    <Slot
      key="drawn"
      sex={bird.sex}
      bird={bird}
      open={false}
      onPress={() => bird.real_bird && openPedigree(bird.real_bird)}
    />,
    <Slot key="own" sex={sex} bird={mate} open={!mate} onPress={() => choose()} />,
  ];
  return (
    <Sheet
      title={mate ? "Their chicks" : `Choose a ${sex}`}
      roomy
      onBack={toNests}
      pinned={<div class="two-up">{sex === "hen" ? slots : slots.reverse()}</div>}
      scrollKey={mate?.id}
      footer={action()}
    >
      <p class="soft small inset">
        One clutch, and then {he(bird)} goes home to <bdi>{bird.keeper}</bdi>. Your {sex} sits
        alone, and both chicks are yours.
      </p>
      {!mate && (
        <Candidates
          sex={sex}
          mate={{ id: bird.real_bird ?? bird.id }}
          state={state}
          onChoose={choose}
        />
      )}
      {mate && (preview ? <Preview preview={preview} /> : <QueryStatus error={error} />)}
    </Sheet>
  );
}

export function BorrowedSheet({ state }: { state: State }) {
  const bird = caughtBird.value;
  if (bird) {
    return <ClutchSheet bird={bird} state={state} />;
  }
  return (
    <Sheet title="A borrowed clutch" onBack={toNests}>
      {state.loft.holds_caught_bird ? (
        <QueryStatus />
      ) : (
        <EmptyState Icon={Egg} title="You hold no neighbour's bird">
          <p>Win a mix on your street, and catch the bird that follows your flock down.</p>
        </EmptyState>
      )}
    </Sheet>
  );
}
