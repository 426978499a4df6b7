// For a keeper who waits on a stray: the odds over several dusks, what raises them, and things to do.

import { Check, ChevronRight, Heart, type LucideIcon, Magnet, Plus, Shuffle } from "lucide-preact";
import type { Odds, Role, State } from "../../../protocol.gen";
import { QueryStatus } from "../../kit/displays/query-status";
import { Section } from "../../kit/displays/section";
import { useQuery } from "../../kit/hooks/query";
import { Sheet } from "../../kit/panels/sheet";
import { openPage } from "../../route";
import { birdsOf, feedingsToTame, idsOf, isReadyToFly, isTame } from "../../shared/birds/roster";
import { BLOCKS, Tile } from "../../shared/flock/odds";
import { readyFlock } from "../../shared/flock/picking";
import { suggestions } from "../../shared/guide/suggestions";
import { breedOf } from "../../text/catalog";
import { ROLES } from "../../text/stats-and-roles";
import { capitalised, counted, decimal, isolated, listed, percent } from "../../text/wording";

const DUSKS_AHEAD = [1, 3, 6];

interface Suggestion {
  Icon: LucideIcon;
  words: string;
  gain: string;
  /** Left out for what is done. */
  href?: string;
}

function moreBirds(state: State): Suggestion {
  const shy = birdsOf(state).filter((bird) => bird.status === "home" && !isTame(bird));
  if (shy.length === 0) {
    const gain = "Each adds to the chance, up to a limit. The Shop sells more.";
    return { Icon: Plus, words: "fly more birds", gain, href: "#/shop" };
  }
  const waits = shy.map(
    (bird) => `${isolated(bird.name)} in ${counted(feedingsToTame(bird), "feeding")}`,
  );
  const gain = `Each bird that joins the flock adds to the chance: ${listed(waits)}.`;
  return { Icon: Heart, words: "tame the shy ones", gain, href: "#/loft" };
}

function moreRoles({ pulls }: Odds, state: State): Suggestion {
  const missing = (Object.keys(ROLES) as Role[]).filter((role) => !pulls[role]);
  if (missing.length === 0) {
    return { Icon: Check, words: "every role flies", gain: "A varied flock lures best." };
  }
  const roles = listed(missing.map((role) => ROLES[role].label.toLowerCase()));
  const gain = `A role's first bird lures most. Not yet in the flock: ${roles}.`;
  const isAtHand = birdsOf(state).some(
    (bird) => isReadyToFly(bird) && breedOf(bird).roles.some((role) => missing.includes(role)),
  );
  return { Icon: Magnet, words: "add a role", gain, href: isAtHand ? "#/outside" : "#/shop" };
}

function mixing({ stray: { mixed_factor } }: Odds): Suggestion {
  if (mixed_factor > 1) {
    const gain = `That multiplies the chance by ${decimal(mixed_factor, 2)}.`;
    return { Icon: Check, words: "flying and fancy birds fly together", gain };
  }
  const gain = "Together they lure more than either alone.";
  return { Icon: Shuffle, words: "fly a flying and a fancy bird", gain, href: "#/outside" };
}

function SuggestionRow({ Icon, words, gain, href }: Suggestion) {
  const Row = href ? "a" : "div";
  return (
    <li>
      <Row class={`row goal ${href ? "" : "tone-good"}`} href={href}>
        <span class="goal-mark">
          <Icon aria-hidden />
        </span>
        <span class="row-text">
          <b>{capitalised(words)}</b>
          <small>{gain}</small>
        </span>
        {href && <ChevronRight aria-hidden />}
      </Row>
    </li>
  );
}

function Suggestions({ title, all }: { title: string; all: Suggestion[] }) {
  return (
    <Section title={title}>
      <ul class="rows told-in-full">
        {all.map((suggestion) => (
          <SuggestionRow key={suggestion.words} {...suggestion} />
        ))}
      </ul>
    </Section>
  );
}

function Chances({ stray: { chance, blocked_by } }: Odds) {
  return (
    <section class="tiles" aria-label="Odds of a stray">
      {DUSKS_AHEAD.map((dusks) => (
        <Tile
          key={dusks}
          label={dusks === 1 ? "At a dusk" : `Within ${dusks} dusks`}
          figure={chance ? percent(1 - (1 - chance) ** dusks) : undefined}
          tone={dusks === 1 && !blocked_by ? "good" : "plain"}
        >
          {blocked_by ? BLOCKS[blocked_by] : "with this flock"}
        </Tile>
      ))}
    </section>
  );
}

export function WaitingPanel({ state }: { state: State }) {
  const { answer: odds, error } = useQuery({
    type: "flock.preview",
    birds: idsOf(readyFlock(state)),
  });
  return (
    <Sheet title="Waiting for a stray" roomy onBack={() => openPage("outside")}>
      {odds ? <Chances {...odds} /> : <QueryStatus error={error} />}
      <p class="soft small inset">
        Each dusk is a fresh roll, so a dry spell is only bad luck. Send the flock up each day, and
        it lures whichever page you are on. It trains only while you watch the Loft or Outside.
      </p>
      {odds && (
        <Suggestions
          title="What raises the odds"
          all={[moreBirds(state), moreRoles(odds, state), mixing(odds)]}
        />
      )}
      <Suggestions title="Meanwhile" all={suggestions(state)} />
    </Sheet>
  );
}
