import { signal } from "@preact/signals";

export const COUNTERS = { buy: "Buy", decorate: "Decorate", sell: "Sell to the dealer" };

export type Counter = keyof typeof COUNTERS;

/** The open part of the Shop, which a goal can lead to. */
export const counter = signal<Counter>("buy");
