import { signal } from "@preact/signals";
import type { OfferKind } from "../../protocol.gen";
import { openPage } from "../route";

type Stall = OfferKind | "own";

/** The open part of the Market. */
export const stall = signal<Stall>("sale");

export function openStall(wanted: Stall): void {
  stall.value = wanted;
  openPage("market");
}
