// The dialog in which a keeper sets or changes the price of a bird for sale or at stud.

import { useSignal } from "@preact/signals";
import { TriangleAlert } from "lucide-preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { send } from "../../../net/outbox";
import type { MarketPage, OfferKind, State } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Form } from "../../kit/controls/form";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { Dialog } from "../../kit/panels/dialog";
import { finishOffer, offering } from "../../route";
import { breedOf } from "../../text/catalog";
import { gold, percent } from "../../text/wording";
import { RefusalNote } from "../account/refusal-note";
import { BirdSummary } from "../bird-widgets/row";
import type { OwnBird } from "../birds/roster";
import { OFFERS, type OfferProps, offerKindOf } from "./offer";
import { readPrice } from "./typed-price";

/** For the suggested price. No rule turns on these. */
const SUGGESTED = { sale: { least: 50, timesDealer: 2 }, stud: { least: 20, timesDealer: 1 } };

/** A price of this share of a bird's worth, or less, is more likely a slip than a gift. */
const FAR_BELOW = 1 / 4;

function Takings({ price }: { price?: number }) {
  const { answer, isStale } = useQuery(price ? { type: "market.quote", price } : undefined);
  const quote = isStale ? undefined : answer;
  const shown = (coins?: number) => (coins === undefined ? "–" : gold(coins));
  return (
    <div class="two-up" role="status">
      <p class="tile">
        Market's fee{answer && `, ${percent(answer.fee_share)}`} <b>{shown(quote?.fee)}</b>
      </p>
      <p class="tile tone-good">
        You get <b>{shown(quote?.takings)}</b>
      </p>
    </div>
  );
}

/** `rivals` are the breed's offers, cheapest first. */
function cheapestRival(bird: OwnBird, rivals: MarketPage): number | undefined {
  return rivals.listings.find(({ id }) => id !== bird.id)?.bird.price;
}

/** Something to start from: the going price, or more where the dealer rates the bird highly. */
function suggestedPrice(bird: OwnBird, kind: OfferKind, rivals: MarketPage): number {
  const { least, timesDealer } = SUGGESTED[kind];
  return Math.max(cheapestRival(bird, rivals) ?? least, bird.dealer_price * timesDealer);
}

/** What the player can go by in setting a price. */
function guidance(bird: OwnBird, kind: OfferKind, rivals: MarketPage): string {
  const breed = breedOf({ breed: bird.breed }).name;
  const rival = `${bird.cross ? "pure" : "other"} ${breed}`;
  const cheapest = cheapestRival(bird, rivals);
  const market = cheapest
    ? `The cheapest ${rival} is ${gold(cheapest)}.`
    : `No ${rival} is on offer.`;
  return kind === "sale"
    ? `${market} The dealer would pay ${gold(bird.dealer_price)}. The fee is taken only on a sale.`
    : `${market} He stays with you, and you are paid for each hiring. He cannot fly or race until you withdraw him.`;
}

/** Why the price looks like a slip, if it does. */
function doubtAbout(
  price: number,
  { bird, kind }: OfferProps,
  rivals: MarketPage,
): string | undefined {
  const suggested = suggestedPrice(bird, kind, rivals);
  if (kind === "sale" && price < bird.dealer_price) {
    return `Even the dealer would pay ${gold(bird.dealer_price)}.`;
  }
  if (bird.price && price <= FAR_BELOW * bird.price) {
    return `You have been asking ${gold(bird.price)}.`;
  }
  return price <= FAR_BELOW * suggested ? `You could ask about ${gold(suggested)}.` : undefined;
}

function PriceForm({ bird, kind, rivals }: OfferProps & { rivals: MarketPage }) {
  const { command, Icon, action, price: label } = OFFERS[kind];
  const typed = useSignal(String(bird.price ?? suggestedPrice(bird, kind, rivals)));
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const doubt = useSignal<string | undefined>(undefined);
  const { price, problem } = readPrice(typed.value);

  async function submit(): Promise<void> {
    if (!price) {
      throw new Error(problem);
    }
    doubt.value = doubtAbout(price, { bird, kind }, rivals);
    if (!doubt.value) {
      await send({ type: command, bird: bird.id, price });
      finishOffer();
    }
  }

  async function insist(low: number): Promise<void> {
    if (await act({ type: command, bird: bird.id, price: low })) {
      finishOffer();
    }
  }

  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  return (
    <Form onSubmit={submit}>
      <div class="field">
        <label for={id}>{label}, in G</label>
        <input
          ref={input}
          id={id}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          required
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
            doubt.value = undefined;
          }}
        />
      </div>
      <Takings price={price} />
      <p class="soft small">
        {guidance(bird, kind, rivals)} Other keepers will see its potentials, and all that you know
        of its genes.
      </p>
      {price && doubt.value ? (
        <>
          <div role="alert">
            <Note Icon={TriangleAlert} tone="warn">
              <b>Only {gold(price)}?</b> {doubt.value} Anyone can take the offer at once.
            </Note>
          </div>
          <Button key="insist" look="danger" Icon={Icon} onPress={() => insist(price)}>
            Yes, ask only {gold(price)}
          </Button>
        </>
      ) : (
        <Button look="primary" Icon={Icon}>
          {bird.price ? "Set the price" : action}
          {price && `: ${gold(price)}`}
        </Button>
      )}
    </Form>
  );
}

function PriceDialog({ bird, kind, state }: OfferProps & { state: State }) {
  const { answer, error } = useQuery({
    type: "market.search",
    offer: kind,
    breed: bird.breed,
    sort: "cheapest",
  });
  return (
    <Dialog
      outlastsBack
      title={bird.price ? "Change the price" : OFFERS[kind].action}
      onClose={finishOffer}
    >
      <div class="row">
        <BirdSummary bird={bird} />
      </div>
      {!answer && <QueryStatus error={error} />}
      {answer?.refusal && <RefusalNote refusal={answer.refusal} player={state.player} />}
      {answer && !answer.refusal && <PriceForm bird={bird} kind={kind} rivals={answer} />}
    </Dialog>
  );
}

/** Shown while the address names a bird of the keeper's to put a price on. */
export function OfferDialog({ state }: { state: State }) {
  const offer = offering.value;
  const bird = offer && state.birds[offer.bird];
  if (!bird) {
    return null;
  }
  const kind = bird.price ? offerKindOf(bird) : offer.kind;
  return (
    <PriceDialog
      key={offer.bird + kind}
      bird={{ id: offer.bird, ...bird }}
      kind={kind}
      state={state}
    />
  );
}
