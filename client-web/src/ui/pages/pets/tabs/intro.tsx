import { Hourglass } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Pet } from "../../../../protocol.gen";

/** Heads a tab with its advice, or with why its buttons are blocked. Nothing moves in between. */
export function Intro({ pet, children }: { pet: Pet; children: ComponentChildren }) {
  return (
    <p class="pet-lead soft small">
      {pet.hindrance && <Hourglass aria-hidden />}
      <span>{pet.hindrance?.message ?? children}</span>
    </p>
  );
}
