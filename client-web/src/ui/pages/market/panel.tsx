import type { State } from "../../../protocol.gen";
import { selectedBird } from "../../../state/view";
import { partOf } from "../../route";
import { PublicBirdCard } from "../../shared/market/public-bird-card";
import { Browse } from "./browse";
import { OwnOffers } from "./own-offers";

export function MarketPanel({ state }: { state: State }) {
  const id = selectedBird.value;
  if (id) {
    return <PublicBirdCard key={id} id={id} state={state} />;
  }
  const stall = partOf("market");
  if (stall === "own") {
    return <OwnOffers state={state} />;
  }
  return <Browse key={stall} kind={stall} state={state} />;
}
