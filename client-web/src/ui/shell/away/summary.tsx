// The last part of a homecoming: the results, what is new on the board, and what waits in the loft.

import { ChevronDown, Mail, Signpost, Soup, Wheat, Wind } from "lucide-preact";
import type { GameEvent, JournalPage, Order, Pet, State } from "../../../protocol.gen";
import { street } from "../../../state/street";
import { Button } from "../../kit/controls/button";
import { sentence } from "../../kit/displays/message";
import { Note } from "../../kit/displays/note";
import { Section } from "../../kit/displays/section";
import { openPage, PETS_BY_PAGE } from "../../route";
import type { OwnBird } from "../../shared/birds/roster";
import { Rosette } from "../../shared/contests/place";
import { RoutineMissed, RoutinePause } from "../../shared/flock/routine";
import { describeEvent } from "../../shared/news/describe-event";
import { Entries } from "../../shared/news/entries";
import { OrderRow } from "../../shared/orders/order-row";
import { Portrait } from "../../shared/portraits/portrait";
import { wantsInWords } from "../../text/pet-wants";
import { mixAddress } from "../../text/street";
import { counted, gold } from "../../text/wording";
import { luringInWords } from "./luring";

type Entry = JournalPage["entries"][number];

/** The reveal has told these, or the loft shows what came of them. Any other kind is a result. */
const SMALL_NEWS: GameEvent["kind"][] = [
  "hatched",
  "new_colour",
  "registered",
  "fledged",
  "tamed",
  "stray_arrived",
  "stray_left",
];

function isSmall({ event }: Entry): boolean {
  return SMALL_NEWS.includes(event.kind);
}

/** A death comes first, then the contests by place, and then the rest as they happened. */
function rank({ event }: Entry): number {
  if (event.kind === "hawk" && event.outcome === "killed") {
    return 0;
  }
  return "place" in event ? event.place : Number.MAX_SAFE_INTEGER;
}

function Result({ event, state }: { event: GameEvent; state: State }) {
  const { Icon, tone, text } = describeEvent(event);
  const id = "bird" in event ? event.bird : undefined;
  const bird = id && state.birds[id];
  return (
    <li class={`result tone-${tone}`}>
      {id && bird ? <Portrait of={{ id, ...bird }} /> : <Icon aria-hidden />}
      <p>{text}</p>
      {event.kind === "placed" && event.coins > 0 && <Rosette place={event.place} />}
    </li>
  );
}

export function NewChicks({ chicks }: { chicks: OwnBird[] }) {
  return chicks.length > 0 ? (
    <Section title="New in the nest">
      <ul class="new-chicks">
        {chicks.map((chick) => (
          <li key={chick.id}>
            <Portrait of={{ ...chick, status: "home" }} />
            <bdi class="name">{chick.name}</bdi>
          </li>
        ))}
      </ul>
    </Section>
  ) : null;
}

export function Results({ entries, state }: { entries: Entry[]; state: State }) {
  const results = entries
    .filter((entry) => !isSmall(entry) && entry.event.kind !== "mix_flown")
    .sort((one, other) => rank(one) - rank(other));
  return results.length > 0 ? (
    <Section title="Results">
      <ul class="results">
        {results.map(({ id, event }) => (
          <Result key={id} event={event} state={state} />
        ))}
      </ul>
    </Section>
  ) : null;
}

interface WayOutProps {
  state: State;
  /** Called when the keeper follows something out of the report. */
  onLeave: () => void;
}

export function NewOrders({ orders, state: { away }, onLeave }: WayOutProps & { orders: Order[] }) {
  const fresh = orders.filter(
    (order) => away && order.opened_ms > away.left_at_ms && !order.filled,
  );
  return fresh.length > 0 ? (
    <Section title="New on the orders board">
      {fresh.map((order) => (
        <div key={order.id} onClickCapture={onLeave}>
          <OrderRow order={order} />
        </div>
      ))}
    </Section>
  ) : null;
}

/** Those of the absence, or of the missed news. How the latest ended is left to its replay. */
export function FlownMixes({
  entries,
  state: { away },
  onLeave,
}: WayOutProps & { entries: Entry[] }) {
  const inNews = entries.flatMap(({ event }) => (event.kind === "mix_flown" ? `${event.mix}` : []));
  const [latest, ...earlier] = (street.value?.mixes ?? []).filter(
    ({ id, at_ms }) => inNews.includes(id) || (away && at_ms > away.left_at_ms),
  );
  const won = earlier.filter((mix) => mix.won).length;
  return latest ? (
    <Section title="On your street">
      <Note Icon={Signpost} tone="warn">
        <p>
          {earlier.length > 0
            ? `Your kit won ${won} of ${counted(earlier.length, "mix", "mixes")}, and has flown one more since.`
            : "Your kit has flown a mix."}
        </p>
        <a class="button" href={mixAddress(latest.id)} onClick={onLeave}>
          See how it went
        </a>
      </Note>
    </Section>
  ) : null;
}

function NeedyPet({ pet }: { pet: Pet }) {
  const plight = wantsInWords(pet);
  return plight ? (
    <Note Icon={Soup} tone={pet.distress ? "bad" : "warn"}>
      {sentence("", pet.name, ` ${plight}`)}
    </Note>
  ) : null;
}

export function UnreadMail({ state, onLeave }: WayOutProps) {
  function readMail(): void {
    onLeave();
    openPage("town", "mail");
  }

  return (
    <Note Icon={Mail} tone="good">
      <p>{counted(state.loft.unread_mail, "letter waits", "letters wait")} for you.</p>
      <Button onPress={readMail}>Read the mail</Button>
    </Note>
  );
}

export function WaitingForKeeper({ state }: { state: State }) {
  const pets = Object.values(PETS_BY_PAGE).flatMap((species) => state[species] ?? []);
  return (
    <>
      <RoutinePause state={state} />
      {state.away && pets.map((pet, index) => <NeedyPet key={index} pet={pet} />)}
    </>
  );
}

export function SmallPrint({ entries, state }: { entries: Entry[]; state: State }) {
  const { away, loft } = state;
  const small = entries.filter(isSmall);
  return (
    <>
      {away && (
        <div class="upkeep">
          <Note Icon={Wind}>{luringInWords(away, loft.has_trap)}</Note>
          <Note Icon={Wheat}>
            {away.feed_cost > 0 ? `Feed cost ${gold(away.feed_cost)}.` : "Feed cost nothing."}
          </Note>
          <RoutineMissed state={state} />
        </div>
      )}
      {small.length > 0 && (
        <details class="working" open={!away}>
          <summary>
            Day by day <ChevronDown aria-hidden />
          </summary>
          <div>
            <Entries entries={small} />
          </div>
        </details>
      )}
    </>
  );
}
