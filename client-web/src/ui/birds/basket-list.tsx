import { ChevronDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { counted } from "../wording";
import { Finder, type Search } from "./finder";
import type { OwnBird } from "./roster";

interface BasketListProps {
  /** Only a long list has one. */
  search?: Search;
  able: OwnBird[];
  staying: OwnBird[];
  pickRow: (bird: OwnBird) => ComponentChildren;
  /** A staying bird's row, which says why. */
  excuse: (bird: OwnBird) => ComponentChildren;
}

/** The birds that can go in a basket, and folded away under them, those that cannot. */
export function BasketList({ search, able, staying, pickRow, excuse }: BasketListProps) {
  return (
    <>
      {search && <Finder search={search} />}
      <ul class="rows" aria-label="Birds that can go">
        {able.map((bird) => (
          <li key={bird.id}>{pickRow(bird)}</li>
        ))}
      </ul>
      {staying.length > 0 && (
        <details class="working" open={able.length === 0}>
          <summary>
            {counted(staying.length, "bird")} cannot go <ChevronDown aria-hidden />
          </summary>
          <ul class="rows told-in-full" aria-label="Cannot go">
            {staying.map((bird) => (
              <li key={bird.id} class="row unavailable">
                {excuse(bird)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
