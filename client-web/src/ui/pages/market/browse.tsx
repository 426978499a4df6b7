// The birds for sale or at stud that match the search, a page at a time.

import { Dna, SearchX } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { Id, Listing, MarketPage, OfferKind, State } from "../../../protocol.gen";
import { keeperSignal } from "../../../state/keeper";
import { Button } from "../../kit/controls/button";
import { Pager } from "../../kit/controls/pager";
import { Coins } from "../../kit/displays/coins";
import { EmptyState } from "../../kit/displays/empty-state";
import { QueryStatus } from "../../kit/displays/query-status";
import { type Asked, useQuery } from "../../kit/hooks/query";
import { useRefreshCount } from "../../kit/hooks/timers";
import { openPage, pageCursors } from "../../route";
import { RefusalNote } from "../../shared/account/refusal-note";
import { CardOpener } from "../../shared/bird-widgets/card-opener";
import { BirdSummary } from "../../shared/bird-widgets/row";
import { StatFigures } from "../../shared/bird-widgets/stat-figures";
import { carried } from "../../shared/birds/genes";
import { BreederInBrief } from "../../shared/breeding/strain";
import { OFFERS } from "../../shared/market/offer";
import { breedOf } from "../../text/catalog";
import { capitalised, counted } from "../../text/wording";
import {
  clearFilters,
  filterCount,
  filtersOpen,
  MoreFilters,
  marketFilters,
  measure,
  SearchBar,
  toggleFilters,
} from "./filters";
import { MarketFrame } from "./frame";

const REFRESH_MS = 15_000;

const lastSeen = keeperSignal<{ search: string; answer: MarketPage } | undefined>(undefined);

const PITCHES = {
  sale: {
    title: "The stalls are yours",
    text: "Nobody has a bird for sale just now, so yours would be the first that every keeper sees. It sells even while you are away.",
    action: "Sell a bird",
  },
  stud: {
    title: "No cock stands at stud yet",
    text: "Stand your best one here. He stays in your loft, earns a fee for each clutch, and carries your name into other keepers' pedigrees.",
    action: "Offer a stud",
  },
};

function ListingRow({ listing, isOwn }: { listing: Listing; isOwn: boolean }) {
  const { id, bird } = listing;
  const proven = carried(listing);
  const detail = (
    <>
      {capitalised(bird.looks.words)} {breedOf(bird).name}
      {bird.bred_by && (
        <span class="second-line">
          <BreederInBrief breeder={bird.bred_by} />
        </span>
      )}
      <StatFigures
        of={measure.value === "potentials" ? listing.potentials : bird}
        type={bird.type}
      />
      {(proven.length > 0 || listing.genes) && (
        <span class="second-line proven">
          <Dna aria-hidden /> {proven.length > 0 ? `Carries ${proven.join(", ")}` : "DNA tested"}
        </span>
      )}
    </>
  );
  return (
    <CardOpener bird={id} kind="listing">
      <BirdSummary bird={{ id, ...bird }} detail={detail}>
        {isOwn && <span class="tag">Yours</span>}
        <Coins amount={bird.price ?? 0} />
      </BirdSummary>
    </CardOpener>
  );
}

function NoListings({ kind, closed }: { kind: OfferKind; closed: boolean }) {
  if (filterCount.value > 0) {
    return (
      <EmptyState Icon={SearchX} title="No bird matches that">
        <Button onPress={clearFilters}>Show every bird</Button>
      </EmptyState>
    );
  }
  if (closed) {
    return (
      <EmptyState Icon={OFFERS[kind].Icon} title="The stalls are empty just now">
        <p>Keepers sell birds and hire out studs here. You are welcome to look at any time.</p>
      </EmptyState>
    );
  }
  const { title, text, action } = PITCHES[kind];
  return (
    <EmptyState Icon={OFFERS[kind].Icon} title={title}>
      <p>{text}</p>
      <Button look="primary" onPress={() => openPage("market", "own")}>
        {action}
      </Button>
      <Button look="quiet" onPress={() => openPage("town")}>
        Ask around in Town
      </Button>
    </EmptyState>
  );
}

/** The page last seen stands in until the server answers, so Back from a card finds its row. */
function useListings(after?: Id): Asked<MarketPage> {
  const [refreshCount] = useRefreshCount(REFRESH_MS);
  const query = { type: "market.search", ...marketFilters.value, after } as const;
  const { answer, error, isStale } = useQuery(query, refreshCount);
  const search = JSON.stringify(query);
  useLayoutEffect(() => {
    if (answer && !isStale) {
      lastSeen.value = { search, answer };
    }
  }, [answer]);
  const seen = lastSeen.peek();
  const standIn = !error && seen?.search === search ? seen.answer : undefined;
  return { answer: answer ?? standIn, error };
}

export function Browse({ kind, state }: { kind: OfferKind; state: State }) {
  const after = pageCursors.value.at(-1);
  const { answer, error } = useListings(after);
  const pager = <Pager next={answer?.next} labels={["Previous", "Next"]} />;
  const showMatches = (
    <Button look="primary" onPress={toggleFilters}>
      Show {answer ? counted(answer.total, "bird") : "birds"}
    </Button>
  );
  return (
    <MarketFrame
      state={state}
      pinned={<SearchBar />}
      scrollKey={`${after} ${filtersOpen.value}`}
      footer={filtersOpen.value ? showMatches : pager}
    >
      <MoreFilters />
      {!answer && <QueryStatus error={error} />}
      {answer?.refusal && <RefusalNote refusal={answer.refusal} player={state.player} />}
      {answer?.total === 0 && <NoListings kind={kind} closed={answer.refusal !== undefined} />}
      {answer && answer.total > 0 && (
        <section>
          <div class="section-head">
            <h3>
              {counted(answer.total, "bird")}
              {after && `, page ${pageCursors.value.length + 1}`}
            </h3>
            {measure.value === "potentials" && <span class="tag">Showing potentials</span>}
          </div>
          <ul class="rows" aria-label="Offers">
            {answer.listings.map((listing) => (
              <li key={listing.id}>
                <ListingRow listing={listing} isOwn={listing.id in state.birds} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </MarketFrame>
  );
}
