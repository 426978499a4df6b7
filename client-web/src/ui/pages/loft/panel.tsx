// The Loft page: its birds, to find, open, pick and export, or else its nests.

import { Box, Download, ListChecks, Search } from "lucide-preact";
import type { Id, State } from "../../../protocol.gen";
import { keeperSignal } from "../../../state/keeper";
import { saveFile } from "../../kit/browser/download";
import { isTouchOnly } from "../../kit/browser/touch";
import { Button } from "../../kit/controls/button";
import { onDemand } from "../../kit/panels/on-demand";
import { Sheet } from "../../kit/panels/sheet";
import { openTrap, partOf } from "../../route";
import {
  clearSearch,
  FEW_BIRDS,
  Finder,
  found,
  newSearch,
  SortedFigure,
} from "../../shared/bird-widgets/finder";
import { PickRow, toggled } from "../../shared/bird-widgets/row";
import { birdsOf, idsOf, type OwnBird } from "../../shared/birds/roster";
import { isGuided, isPointedAt } from "../../shared/guide/steps";
import { HandFeed } from "../../shared/loft/hand-feed";
import { Gains } from "../../shared/news/gains";
import { WantedMark } from "../../shared/orders/wanted";
import { counted } from "../../text/wording";
import { BulkActions } from "./bulk";
import { loftAsCsv } from "./csv";
import { LoftTabs, Perches } from "./frame";
import { BirdRow, RowKey, Standing } from "./rows";

const NestsPanel = onDemand("Your loft", async () => (await import("./nests")).NestsPanel);

// These outlast the panel, so that the list is as it was after a look at a card.
const search = newSearch();
const searchWanted = keeperSignal<boolean | undefined>(undefined);
/** Undefined unless the player is picking birds. */
const choice = keeperSignal<Id[] | undefined>(undefined);

function pick(birds: OwnBird[]): void {
  choice.value = idsOf(birds);
}

function togglePicking(): void {
  choice.value = choice.value ? undefined : [];
}

/** An icon among the tools, or for a finger, which needs their room, words below the list. */
function Export({ state }: { state: State }) {
  const label = "Export as CSV";
  return (
    <Button
      look="quiet"
      Icon={Download}
      label={label}
      onPress={() => saveFile("loft.csv", "text/csv", loftAsCsv(state))}
    >
      {isTouchOnly() && label}
    </Button>
  );
}

function Tools({ state, searching }: { state: State; searching: boolean }) {
  function toggleSearch(): void {
    searchWanted.value = !searching;
  }

  return (
    <div class="loft-tools">
      <LoftTabs state={state} />
      <Button
        look="quiet"
        Icon={Search}
        label="Search and sort"
        lit={searching}
        onPress={toggleSearch}
      />
      <Button
        look="quiet"
        Icon={ListChecks}
        label="Pick several birds"
        lit={choice.value !== undefined}
        onPress={togglePicking}
      />
      {!isTouchOnly() && <Export state={state} />}
    </div>
  );
}

function PickAll({ shown, picked }: { shown: OwnBird[]; picked: OwnBird[] }) {
  const unpicked = shown.filter((bird) => !picked.includes(bird));
  const hidden = picked.filter((bird) => !shown.includes(bird)).length;
  return (
    <div class="section-head">
      <h3 aria-live="polite">
        {picked.length} picked{hidden > 0 && `, ${hidden} not shown`}
      </h3>
      <span>
        {picked.length > 0 && (
          <Button look="quiet" onPress={() => pick([])}>
            Pick none
          </Button>
        )}
        {unpicked.length > 0 && (
          <Button look="quiet" shortcut="A" onPress={() => pick([...picked, ...unpicked])}>
            Pick all {shown.length}
          </Button>
        )}
      </span>
    </div>
  );
}

function Chores({ state }: { state: State }) {
  return (
    <>
      <HandFeed state={state} />
      {state.loft.has_trap && (
        <Button Icon={Box} shortcut="T" pointed={isPointedAt("trap")} onPress={openTrap}>
          The Trap
        </Button>
      )}
    </>
  );
}

function BirdsPanel({ state }: { state: State }) {
  const today = state.loft.day;
  const birds = birdsOf(state);
  const searching = searchWanted.value ?? birds.length > FEW_BIRDS;
  const shown = searching ? found(birds, search, today) : birds;
  const picked = choice.value && birds.filter((bird) => choice.value?.includes(bird.id));

  function row(bird: OwnBird) {
    const end = (
      <>
        <Gains bird={bird.id} />
        <WantedMark bird={bird.id} />
        <Standing bird={bird} />
        {searching && <SortedFigure bird={bird} search={search} today={today} />}
      </>
    );
    if (!picked) {
      return <BirdRow bird={bird}>{end}</BirdRow>;
    }
    return (
      <PickRow
        bird={bird}
        picked={picked.includes(bird)}
        onToggle={() => pick(toggled(picked, bird))}
      >
        {end}
      </PickRow>
    );
  }

  return (
    <Sheet
      title="Your loft"
      aside={<Perches state={state} />}
      roomy={searching || picked !== undefined}
      pinned={
        <>
          <Tools state={state} searching={searching} />
          {searching && <Finder search={search} filtered />}
          {picked && <PickAll shown={shown} picked={picked} />}
        </>
      }
      scrollKey={`${search.order.value} ${search.filter.value}`}
      footer={picked ? <BulkActions picked={picked} today={today} /> : <Chores state={state} />}
    >
      {birds.length === 0 && (
        <p class="empty">The perches are bare. Look in the Shop for a bird.</p>
      )}
      <ul class="rows" aria-label="Your birds">
        {shown.map((bird) => (
          <li key={bird.id}>{row(bird)}</li>
        ))}
      </ul>
      {isGuided(state) && <RowKey birds={shown} />}
      {shown.length < birds.length && (
        <div class="section-head">
          <p class="soft small" role="status">
            {shown.length} of {counted(birds.length, "bird")} found
          </p>
          <Button look="quiet" onPress={() => clearSearch(search)}>
            Show all
          </Button>
        </div>
      )}
      {isTouchOnly() && <Export state={state} />}
    </Sheet>
  );
}

export function LoftPanel({ state }: { state: State }) {
  return partOf("loft") !== "birds" ? <NestsPanel state={state} /> : <BirdsPanel state={state} />;
}
