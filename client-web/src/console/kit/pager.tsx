// A long list comes in pages. Each answer gives `next`, an id from which the following page starts.

import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { Id } from "../../protocol.gen";
import { Button } from "../../ui/kit/controls/button";
import { asId } from "../../ui/route/address";
import { addressWith, go, setting } from "./address";

function marks(): Id[] {
  const turned = setting("turned")?.split("-") ?? [];
  return turned.every(asId) ? turned : [];
}

/** Where the open page of the list starts, or undefined for the first. */
export function pageStart(): Id | undefined {
  return marks().at(-1);
}

function turnTo(next: Id[]): void {
  go(addressWith({ turned: next.join("-") }));
  document.querySelector(".console-pager")?.closest(".loaded")?.scrollIntoView();
}

export function Pager({ next }: { next?: Id }) {
  const turned = marks();
  if (!next && turned.length === 0) {
    return null;
  }
  return (
    <div class="console-pager">
      <Button
        Icon={ChevronLeft}
        blocked={turned.length === 0}
        onPress={() => turnTo(turned.slice(0, -1))}
      >
        Previous
      </Button>
      <span class="soft">Page {turned.length + 1}</span>
      <Button
        Icon={ChevronRight}
        blocked={!next || turned.includes(next)}
        onPress={() => next && turnTo([...turned, next])}
      >
        Next
      </Button>
    </div>
  );
}
