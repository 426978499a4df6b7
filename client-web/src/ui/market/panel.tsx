import type { State } from "../../protocol.gen";
import { selectedBird } from "../../state/view";
import { Browse } from "./browse";
import { OthersCard } from "./others-card";
import { OwnOffers } from "./own-offers";
import { stall } from "./stall";

export function MarketPanel({ state }: { state: State }) {
  const id = selectedBird.value;
  if (id) {
    return <OthersCard key={id} id={id} state={state} />;
  }
  if (stall.value === "own") {
    return <OwnOffers state={state} />;
  }
  return <Browse kind={stall.value} state={state} />;
}
