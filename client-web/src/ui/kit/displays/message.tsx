import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { gold } from "../../text/wording";
import type { Tone } from "./note";

export interface Message {
  Icon: LucideIcon;
  tone: Tone;
  text: ComponentChildren;
  /** Comes too often to interrupt a screen reader with. */
  unspoken?: boolean;
}

/** An animal's name, set apart from the words around it whatever its script. */
export function sentence(
  before: string,
  name: string | undefined,
  after: string,
): ComponentChildren {
  return (
    <>
      {before}
      <bdi class="name">{name}</bdi>
      {after}
    </>
  );
}

/** A sentence to follow another, or nothing where nothing was earned. */
export function earnings(coins: number): string {
  return coins > 0 ? ` You earned ${gold(coins)}.` : "";
}
