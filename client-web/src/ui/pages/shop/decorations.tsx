// The loft's looks: buying decorations, putting them up and taking them down.

import type { Decoration, DecorationId, Loft, Offer } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { DecorationDrawing } from "../../shared/loft/decoration-drawings";
import { rules } from "../../text/catalog";
import { gold } from "../../text/wording";
import { BuyButton, Refusals } from "./buy-button";

type KnownDecoration = Decoration & { id: DecorationId };

function isTooDear({ refusal }: Offer): boolean {
  return refusal?.code === "not_enough_coins";
}

function ShowButton({ decoration, isUp }: { decoration: KnownDecoration; isUp: boolean }) {
  const [putUp, takeDown] = decoration.paint ? ["Paint on", "Strip off"] : ["Put up", "Take down"];
  const words = isUp ? takeDown : putUp;
  return (
    <Button
      label={`${words}: ${decoration.name}`}
      onPress={() => act({ type: "loft.decorate", decoration: decoration.id, on: !isUp })}
    >
      {words}
    </Button>
  );
}

interface RowProps {
  decoration: KnownDecoration;
  offer?: Offer;
  loft: Loft;
}

function DecorationRow({ decoration, offer, loft }: RowProps) {
  const isUp = loft.on_show.includes(decoration.id);
  return (
    <li class={`offer decoration ${isUp ? "on-show" : ""}`}>
      <span class="portrait small goods">
        <DecorationDrawing decoration={decoration.id} />
      </span>
      <div>
        <b>{decoration.name}</b>
        <p class="soft small">{decoration.description}</p>
        {offer && isTooDear(offer) && (
          <span class="tag">{gold(offer.price - loft.coins)} short</span>
        )}
      </div>
      {loft.decorations.includes(decoration.id) ? (
        <ShowButton decoration={decoration} isUp={isUp} />
      ) : (
        offer && <BuyButton offer={offer} name={decoration.name} />
      )}
    </li>
  );
}

export function Decorations({ offers, loft }: { offers: Offer[]; loft: Loft }) {
  const decorations = Object.entries(rules().career.decorations) as [DecorationId, Decoration][];
  return (
    <>
      <p class="soft small">Each is yours for good. The loft wears one paint at a time.</p>
      <Refusals offers={offers.filter((offer) => offer.decoration && !isTooDear(offer))} />
      <ul class="stack" aria-label="Decorations">
        {decorations.map(([id, decoration]) => (
          <DecorationRow
            key={id}
            decoration={{ id, ...decoration }}
            offer={offers.find((offer) => offer.decoration === id)}
            loft={loft}
          />
        ))}
      </ul>
    </>
  );
}
