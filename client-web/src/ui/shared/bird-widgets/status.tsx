// Where a bird is when it is not on its perch: as a tag for lists, and spelled out for its card.

import {
  Award,
  Baby,
  CloudFog,
  Egg,
  Flag,
  HandHeart,
  HeartHandshake,
  type LucideIcon,
  MapPinned,
  Tag,
  Wind,
} from "lucide-preact";
import type { Bird, Loft, Nest, State } from "../../../protocol.gen";
import { Countdown } from "../../kit/displays/countdown";
import { Note } from "../../kit/displays/note";
import { rules } from "../../text/catalog";
import { counted, gold } from "../../text/wording";
import type { OwnBird } from "../birds/roster";

type Away = Exclude<Bird["status"], "home">;

const TAGS: Record<Away, { label: string; Icon: LucideIcon; look: string }> = {
  outside: { label: "Flying", Icon: Wind, look: "flying" },
  nesting: { label: "Nesting", Icon: Egg, look: "tone-warn" },
  squab: { label: "Squab", Icon: Baby, look: "tone-good" },
  tossed: { label: "Tossed", Icon: MapPinned, look: "flying" },
  lost: { label: "Lost", Icon: CloudFog, look: "tone-bad" },
  racing: { label: "Racing", Icon: Flag, look: "flying" },
  showing: { label: "Showing", Icon: Award, look: "flying" },
  listed: { label: "For sale", Icon: Tag, look: "tone-warn" },
  at_stud: { label: "At stud", Icon: HeartHandshake, look: "tone-warn" },
};

const FOUND = { label: "Found", Icon: HandHeart, look: "tone-good" };

export function StatusTag({ status, found }: { status: Away; found?: true }) {
  const { label, Icon, look } = found ? FOUND : TAGS[status];
  return (
    <span class={`tag ${look}`}>
      <Icon aria-hidden /> {label}
    </span>
  );
}

export function daysLost(bird: Bird, loft: Loft): number {
  return loft.day - (bird.lost_on_day ?? loft.day);
}

/** What can still bring a lost bird back. */
export function hopeOf(bird: Bird, loft: Loft): string {
  if (bird.found) {
    return "Another keeper sent it home. It comes in once a perch is free.";
  }
  const days = daysLost(bird, loft);
  const { walk_in_days, familiar_after_days } = rules().career;
  if (days < walk_in_days) {
    return `May walk in for ${counted(walk_in_days - days, "more day")}. Its perch is kept.`;
  }
  if (days < familiar_after_days) {
    return `In ${counted(familiar_after_days - days, "day")} it may come back as a stray.`;
  }
  return loft.has_trap
    ? "May follow a flock home as a stray. Keep flying one."
    : "May come back as a stray, once you have the Trap.";
}

function LostNote({ bird, loft }: { bird: Bird; loft: Loft }) {
  if (bird.found) {
    return (
      <Note Icon={HandHeart} tone="good">
        <b>Found!</b> {hopeOf(bird, loft)}
      </Note>
    );
  }
  const days = daysLost(bird, loft);
  return (
    <Note Icon={CloudFog} tone="bad">
      <b>{days === 0 ? "Lost today." : `Lost for ${counted(days, "day")}.`}</b> {hopeOf(bird, loft)}
    </Note>
  );
}

export function StatusNote({ bird, state }: { bird: OwnBird; state: State }) {
  const today = state.loft.day;
  const nestWith = (members: (nest: Nest) => string[]) =>
    Object.values(state.nests).find((nest) => members(nest).includes(bird.id));
  const sitting = nestWith((nest) => (nest.hatches_on_day > today ? [nest.cock, nest.hen] : []));
  const cradle = nestWith((nest) => [nest.first_chick, nest.second_chick]);
  if (sitting) {
    return (
      <Note Icon={Egg} tone="warn">
        <b>Sitting on two eggs.</b> They hatch in{" "}
        <Countdown dayChanges={sitting.hatches_on_day - today} />.
      </Note>
    );
  }
  if (cradle) {
    return (
      <Note Icon={Baby} tone="good">
        <b>A squab.</b> It leaves the nest in{" "}
        <Countdown dayChanges={cradle.fledges_on_day - today} />.
      </Note>
    );
  }
  if (bird.price) {
    const { label, Icon } = TAGS[bird.status === "at_stud" ? "at_stud" : "listed"];
    return (
      <Note Icon={Icon} tone="warn">
        <b>
          {label} for {gold(bird.price)}.
        </b>{" "}
        It stays on its perch, and does nothing else until you withdraw the offer.
      </Note>
    );
  }
  if (bird.status === "racing") {
    return (
      <Note Icon={Flag}>
        Basketed, and away until its race is over. <a href="#/races">To the Races</a>
      </Note>
    );
  }
  if (bird.status === "showing") {
    return (
      <Note Icon={Award}>
        Penned, and away until it is judged. <a href="#/shows">To the Shows</a>
      </Note>
    );
  }
  if (bird.status === "tossed") {
    return (
      <Note Icon={MapPinned}>
        On its way home from a toss. <a href="#/toss">Watch the map</a>
      </Note>
    );
  }
  return bird.status === "lost" ? <LostNote bird={bird} loft={state.loft} /> : null;
}
