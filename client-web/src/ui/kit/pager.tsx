import type { Signal } from "@preact/signals";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { Id } from "../../protocol.gen";
import { Button } from "./button";

interface PagerProps {
  /** For each page turned, the mark from which the following one starts. */
  turned: Signal<Id[]>;
  /** The mark of the next page, if there is one. */
  next?: Id;
  labels: [back: string, on: string];
}

/** A footer's buttons for a list that the server hands out in pages. */
export function Pager({ turned, next, labels: [back, on] }: PagerProps) {
  function turnBack(): void {
    turned.value = turned.value.slice(0, -1);
  }

  function turnOn(): void {
    if (next && !turned.value.includes(next)) {
      turned.value = [...turned.value, next];
    }
  }

  if (!next && turned.value.length === 0) {
    return null;
  }
  return (
    <>
      <Button Icon={ChevronLeft} blocked={turned.value.length === 0} onPress={turnBack}>
        {back}
      </Button>
      <Button Icon={ChevronRight} blocked={!next} onPress={turnOn}>
        {on}
      </Button>
    </>
  );
}
