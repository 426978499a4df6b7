import { Lock } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { breedOf } from "../../text/catalog";
import type { AnyBird, OwnBird } from "../birds/roster";
import { Portrait } from "../portraits/portrait";
import { SexMark } from "./tags";

interface SummaryProps {
  bird: AnyBird;
  /** The line under the name; the breed if left out. */
  detail?: ComponentChildren;
  /** Shown at the end of the row. */
  children?: ComponentChildren;
}

/** What a row of any list of birds holds. */
export function BirdSummary({ bird, detail, children }: SummaryProps) {
  return (
    <>
      <Portrait of={bird} />
      <span class="row-text">
        <b>
          <SexMark sex={bird.sex} /> <bdi>{bird.name}</bdi>
          {bird.locked && <Lock class="lock-mark" role="img" aria-label="locked" />}
        </b>
        <small>{detail ?? breedOf(bird).name}</small>
      </span>
      <span class="row-end">{children}</span>
    </>
  );
}

interface PickRowProps extends SummaryProps {
  picked: boolean;
  onToggle: () => void;
}

export function PickRow({ picked, onToggle, ...summary }: PickRowProps) {
  return (
    <label class={`row ${picked ? "picked" : ""}`}>
      <input type="checkbox" checked={picked} onChange={onToggle} />
      <BirdSummary {...summary} />
    </label>
  );
}

/** The list with the bird added, or taken out if it was there. */
export function toggled(picked: OwnBird[], bird: OwnBird): OwnBird[] {
  return picked.includes(bird) ? picked.filter((other) => other !== bird) : [...picked, bird];
}

interface BirdRowsProps<Listed> {
  birds: Listed[];
  label?: string;
  children: (bird: Listed) => ComponentChildren;
}

/** A list with a plain row for each bird. */
export function BirdRows<Listed extends { id: string }>({
  birds,
  label,
  children,
}: BirdRowsProps<Listed>) {
  return (
    <ul class="rows" aria-label={label}>
      {birds.map((bird) => (
        <li key={bird.id} class="row">
          {children(bird)}
        </li>
      ))}
    </ul>
  );
}
