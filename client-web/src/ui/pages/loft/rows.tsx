import { Heart } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Bar } from "../../kit/displays/meter";
import { CardOpener } from "../../shared/bird-widgets/card-opener";
import { BirdSummary } from "../../shared/bird-widgets/row";
import { StatusTag } from "../../shared/bird-widgets/status";
import { RoleTags } from "../../shared/bird-widgets/tags";
import { isTame, type OwnBird } from "../../shared/birds/roster";
import { breedOf, rules } from "../../text/catalog";
import { ROLES } from "../../text/stats-and-roles";

export function Standing({ bird }: { bird: OwnBird }) {
  if (bird.status !== "home") {
    return <StatusTag status={bird.status} found={bird.found} />;
  }
  if (!isTame(bird)) {
    return (
      <span class="taming">
        <span>
          <Heart aria-hidden /> Bond {bird.bond}
        </span>
        <Bar colour="rose" value={bird.bond} max={rules().bond_to_fly} />
      </span>
    );
  }
  return (
    <span class="roles">
      <RoleTags breed={breedOf(bird)} plain />
    </span>
  );
}

/** What the ends of the rows mean, for a newcomer. */
export function RowKey({ birds }: { birds: OwnBird[] }) {
  const roles = new Set(birds.flatMap((bird) => breedOf(bird).roles));
  return (
    <ul class="soft small inset" aria-label="What the tags mean">
      <li>
        <b>Bond</b>: its trust in you. At {rules().bond_to_fly} it flies with the flock.
      </li>
      {[...roles].map((role) => (
        <li key={role}>
          <b>{ROLES[role].label}</b>: {ROLES[role].draws.toLowerCase()}.
        </li>
      ))}
    </ul>
  );
}

export function BirdRow({ bird, children }: { bird: OwnBird; children: ComponentChildren }) {
  return (
    <CardOpener bird={bird.id}>
      <BirdSummary bird={bird}>{children}</BirdSummary>
    </CardOpener>
  );
}
