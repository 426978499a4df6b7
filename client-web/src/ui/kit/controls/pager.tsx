import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { Id } from "../../../protocol.gen";
import { pageCursors, turnTo } from "../../route";
import { Button } from "./button";

interface PagerProps {
  /** The mark of the next page, if there is one. */
  next?: Id;
  labels: [back: string, on: string];
}

/** A footer's buttons for a list that the server hands out in pages. */
export function Pager({ next, labels: [back, on] }: PagerProps) {
  const marks = pageCursors.value;

  function turnOn(): void {
    if (next && !marks.includes(next)) {
      turnTo([...marks, next]);
    }
  }

  if (!next && marks.length === 0) {
    return null;
  }
  return (
    <>
      <Button
        Icon={ChevronLeft}
        blocked={marks.length === 0}
        onPress={() => turnTo(marks.slice(0, -1))}
      >
        {back}
      </Button>
      <Button Icon={ChevronRight} blocked={!next} onPress={turnOn}>
        {on}
      </Button>
    </>
  );
}
