import { ChevronDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { counted } from "../wording";
import type { OwnBird } from "./roster";

interface StayingProps {
  birds: OwnBird[];
  open: boolean;
  /** A bird's row, which says why. */
  summary: (bird: OwnBird) => ComponentChildren;
}

/** The birds that cannot go in a basket, folded away under those that can. */
export function Staying({ birds, open, summary }: StayingProps) {
  if (birds.length === 0) {
    return null;
  }
  return (
    <details class="working" open={open}>
      <summary>
        {counted(birds.length, "bird")} cannot go <ChevronDown aria-hidden />
      </summary>
      <ul class="rows told-in-full" aria-label="Cannot go">
        {birds.map((bird) => (
          <li key={bird.id} class="row unavailable">
            {summary(bird)}
          </li>
        ))}
      </ul>
    </details>
  );
}
