// Where a bird is when it is not on its perch: as a tag for lists, and spelled out for its card.

import { Baby, CloudFog, Egg, type LucideIcon, MapPinned, Wind } from "lucide-preact";
import type { Bird, Nest, State } from "../../protocol.gen";
import { rules } from "../catalog";
import { Note } from "../kit/note";
import { Countdown } from "../trap/countdown";
import { counted } from "../wording";
import type { OwnBird } from "./roster";

type Away = Exclude<Bird["status"], "home">;

const TAGS: Record<Away, { label: string; Icon: LucideIcon; look: string }> = {
  outside: { label: "Flying", Icon: Wind, look: "flying" },
  nesting: { label: "Nesting", Icon: Egg, look: "tone-warn" },
  squab: { label: "Squab", Icon: Baby, look: "tone-good" },
  tossed: { label: "Tossed", Icon: MapPinned, look: "flying" },
  lost: { label: "Lost", Icon: CloudFog, look: "tone-bad" },
};

export function StatusTag({ status }: { status: Away }) {
  const { label, Icon, look } = TAGS[status];
  return (
    <span class={`tag ${look}`}>
      <Icon aria-hidden /> {label}
    </span>
  );
}

function LostNote({ bird, today }: { bird: Bird; today: number }) {
  const { walk_in_days, familiar_after_days } = rules().career;
  const days = today - (bird.lost_on_day ?? today);
  const since = days === 0 ? "Lost today." : `Lost for ${counted(days, "day")}.`;
  const wait = familiar_after_days - days;
  const when = wait > 0 ? `In ${counted(wait, "day")} it may start to` : "Any day it may";
  return (
    <Note Icon={CloudFog} tone="bad">
      <b>{since}</b>{" "}
      {days < walk_in_days
        ? `It may walk in by itself for ${counted(walk_in_days - days, "more day")}, and its perch is kept.`
        : `${when} follow your flock down as a stray, so keep flying.`}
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
  if (bird.status === "tossed") {
    return (
      <Note Icon={MapPinned}>
        On its way home from a toss. <a href="#/toss">Watch the map</a>
      </Note>
    );
  }
  return bird.status === "lost" ? <LostNote bird={bird} today={today} /> : null;
}
