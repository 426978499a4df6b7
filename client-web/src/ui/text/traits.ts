// The traits that a show's standard or an order can ask for.

import type { Looks, Order, Trait } from "../../protocol.gen";
import { breedOf } from "./catalog";
import { capitalised, listed } from "./wording";

export const TRAITS: Record<Trait, { name: string; lookFor: string; looks: Partial<Looks> }> = {
  ash_red: { name: "ash-red", lookFor: "Pale, with brick-red wings", looks: { colour: "ash_red" } },
  brown: { name: "brown", lookFor: "Chocolate in place of blue", looks: { colour: "brown" } },
  dilute: { name: "dilute", lookFor: "Any colour, washed paler", looks: { dilute: true } },
  t_check: { name: "T-pattern", lookFor: "Wings almost all dark", looks: { pattern: "t_check" } },
  check: { name: "chequer", lookFor: "Chequered wings", looks: { pattern: "check" } },
  barless: { name: "barless", lookFor: "Wings with no bars", looks: { pattern: "barless" } },
  spread: { name: "spread", lookFor: "One colour all over", looks: { pattern: "solid" } },
  grizzle: { name: "grizzle", lookFor: "Peppered with white", looks: { grizzle: "peppered" } },
  crest: { name: "crest", lookFor: "A tuft behind the head", looks: { crested: true } },
  grouse: { name: "grouse feet", lookFor: "Downy legs and toes", looks: { feet: "grouse" } },
  slipper: { name: "slipper feet", lookFor: "Tufts on the toes", looks: { feet: "slipper" } },
};

/** Such as "Jacobin: dilute and barless". */
export function wantsOf({ breed, traits }: Pick<Order, "breed" | "traits">): string {
  const names = listed(traits.map((trait) => TRAITS[trait].name));
  return breed ? `${breedOf({ breed }).name}: ${names}` : capitalised(names);
}
