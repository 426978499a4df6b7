// Birds side by side, with the best of each figure marked.

import type { ComponentChildren } from "preact";
import { Bar } from "../../kit/displays/meter";
import { Dialog } from "../../kit/panels/dialog";
import { meanPotential } from "../../shared/birds/filters";
import { carried } from "../../shared/birds/genes";
import type { OwnBird } from "../../shared/birds/roster";
import { Portrait } from "../../shared/portraits/portrait";
import { breedOf } from "../../text/catalog";
import { STATS } from "../../text/stats-and-roles";
import { age, counted, gold, percent } from "../../text/wording";

interface Line {
  label: string;
  show: (bird: OwnBird) => ComponentChildren;
  /** The highest is the best. */
  score?: (bird: OwnBird) => number;
}

function scored(label: string, score: (bird: OwnBird) => number): Line {
  return { label, score, show: score };
}

function lines(today: number): Line[] {
  return [
    { label: "Breed", show: (bird) => breedOf(bird).name },
    { label: "Colour", show: (bird) => `${bird.looks.words} ${bird.sex}` },
    { label: "Age", show: (bird) => age(today - bird.hatched_on_day) },
    ...STATS.map(
      ({ stat, label }): Line => ({
        label,
        score: (bird) => bird[stat],
        show: (bird) => (
          <>
            {bird[stat]} <small class="soft">/ {bird[`${stat}_potential`]}</small>
            <Bar value={bird[stat]} potential={bird[`${stat}_potential`]} />
          </>
        ),
      }),
    ),
    scored("Potential", meanPotential),
    scored("Show quality", (bird) => bird.show_quality),
    scored("Type", (bird) => bird.type),
    scored("Condition", (bird) => bird.condition),
    {
      label: "Carries",
      show: (bird) => carried(bird).join(", ") || (bird.genes ? "nothing" : "not known"),
    },
    { label: "Inbreeding", show: (bird) => percent(bird.inbreeding ?? 0, 3) },
    { label: "Chicks", show: (bird) => bird.chicks },
    { label: "Longest toss", show: (bird) => `${bird.longest_toss_km} km` },
    { label: "Dealer pays", show: (bird) => gold(bird.dealer_price) },
  ];
}

function Row({ line: { label, show, score }, birds }: { line: Line; birds: OwnBird[] }) {
  const scores = score ? birds.map(score) : [];
  const best = new Set(scores).size > 1 ? Math.max(...scores) : undefined;
  return (
    <tr>
      <th scope="row">{label}</th>
      {birds.map((bird) => {
        const isBest = best !== undefined && score?.(bird) === best;
        return (
          <td key={bird.id} class={isBest ? "best" : ""}>
            {show(bird)}
            {isBest && <span class="unseen"> (the best)</span>}
          </td>
        );
      })}
    </tr>
  );
}

interface ComparisonProps {
  birds: OwnBird[];
  today: number;
  onClose: () => void;
}

export function Comparison({ birds, today, onClose }: ComparisonProps) {
  return (
    <Dialog title="Side by side" kind="comparison" onClose={onClose}>
      <table style={{ "--birds": birds.length }}>
        <thead>
          <tr>
            <td>{counted(birds.length, "bird")}</td>
            {birds.map((bird) => (
              <th key={bird.id} scope="col">
                <Portrait of={bird} size="medium" />
                <bdi>{bird.name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines(today).map((line) => (
            <Row key={line.label} line={line} birds={birds} />
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
