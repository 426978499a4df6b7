// The Toss page: a site is picked on the map or in the panel, and then the birds. The odds are the server's.

import { Hourglass } from "lucide-preact";
import type { Id, SiteId, State, TossPreview } from "../../../protocol.gen";
import { watchingBasket } from "../../../state/basket";
import { keeperSignal } from "../../../state/keeper";
import { Menu } from "../../kit/controls/menu";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { Sheet } from "../../kit/panels/sheet";
import { keyIn, setting } from "../../route/settings";
import { birdsOf, idsOf, type OwnBird } from "../../shared/birds/roster";
import { TrainingPaused } from "../../shared/loft/training-paused";
import { placeWords } from "../../shared/map/compass";
import { rules } from "../../text/catalog";
import { Basket, canGo, TossTiles } from "./basket";
import { FlightProgress } from "./flight";
import { LostBirds } from "./lost";
import { TossMap } from "./map";
import { LatestOutcome } from "./outcome";
import { TossButton } from "./release";
import { allSites, siteOf } from "./sites";

// Both outlast the panel, so that tomorrow's toss can be today's again.
const chosenSite = setting<SiteId>(
  "toss",
  "site",
  "allotments",
  keyIn<SiteId>(() => rules().career.sites),
);
const chosenBirds = keeperSignal<Id[]>([]);

function chooseSite(site: SiteId): void {
  chosenSite.value = site;
}

function chooseBirds(birds: OwnBird[]): void {
  chosenBirds.value = idsOf(birds);
}

function SiteMenu() {
  const options = allSites().map((site) => [site.id, { label: placeWords(site.name, site) }]);
  return (
    <div class="site-menu">
      <Menu label="Toss from" options={Object.fromEntries(options)} chosen={chosenSite} />
    </div>
  );
}

function Refused({ preview }: { preview?: TossPreview }) {
  return preview?.refusal ? <Note Icon={Hourglass}>{preview.refusal.message}</Note> : null;
}

export function TossPanel({ state }: { state: State }) {
  const { toss } = state;
  const site = siteOf(toss?.site ?? chosenSite.value);
  const { answer: preview, error, isStale } = useQuery({ type: "toss.preview", site: site.id });
  const birds = birdsOf(state);
  const tossed = birds.filter((bird) => bird.status === "tossed");
  const picked = birds.filter(
    (bird) => chosenBirds.value.includes(bird.id) && canGo(bird, preview),
  );
  const isOpen = preview !== undefined && !preview.refusal && !toss;

  return (
    <>
      {!watchingBasket.value && (
        <TossMap
          chosen={site}
          weather={preview?.weather}
          flight={toss && { toss, birds: tossed }}
          onChoose={chooseSite}
        />
      )}
      <Sheet
        title="Toss"
        subtitle={toss && placeWords(site.name, site)}
        aside={toss ? <TrainingPaused state={state} /> : <SiteMenu />}
        scrollKey={String(isOpen)}
        footer={
          isOpen ? (
            <TossButton site={site} birds={picked} preview={preview} isStale={isStale} />
          ) : (
            !toss && <Refused preview={preview} />
          )
        }
      >
        {preview ? <TossTiles preview={preview} /> : <QueryStatus error={error} />}
        {toss && <FlightProgress toss={toss} birds={tossed} />}
        {isOpen && (
          <Basket
            birds={birds}
            picked={picked}
            preview={preview}
            today={state.loft.day}
            onPick={chooseBirds}
          />
        )}
        {!toss && <LatestOutcome state={state} />}
        <LostBirds state={state} />
      </Sheet>
    </>
  );
}
