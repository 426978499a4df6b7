// Which part of each pet's panel is open.

import { type Signal, signal } from "@preact/signals";
import type { Species } from "../../protocol.gen";
import { unfoldSheet } from "../kit/sheet";

export type Tab = "play" | "tricks" | "explore" | "food" | "care" | "things";

export const TABS: Record<Species, Partial<Record<Tab, string>>> = {
  macaw: { play: "Play", tricks: "Tricks", food: "Food", care: "Care", things: "Things" },
  hedgehog: { play: "Play", explore: "Explore", food: "Food", care: "Care", things: "Things" },
};

export const openTabs: Record<Species, Signal<Tab>> = {
  macaw: signal<Tab>("play"),
  hedgehog: signal<Tab>("play"),
};

export function openTab(species: Species, tab: Tab): void {
  openTabs[species].value = tab;
  unfoldSheet();
}
