// A card for each notable event, one at a time. It takes neither the focus nor clicks
// meant for what is under it, and the news tells screen readers the same.

import { X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { GameEvent, State } from "../../../protocol.gen";
import { homecomingDue, watchingBasket } from "../../../state/basket";
import { game, gameEvents } from "../../../state/game";
import { keeperSignal } from "../../../state/keeper";
import { inTheEgg } from "../../../state/nests";
import { covered } from "../../../state/view";
import { Button } from "../../kit/controls/button";
import { Coins } from "../../kit/displays/coins";
import type { OwnBird } from "../birds/roster";
import { Rosette } from "../contests/place";
import { Portrait } from "../portraits/portrait";
import { type NotableEvent, notableEventOf } from "./notable-events";

const SHOWN_MS = 9000;
const MOST_WAITING = 3;
const CONFETTI = 28;

type EventCard = NotableEvent & { kind: GameEvent["kind"]; pictured?: OwnBird };

const waiting = keeperSignal<EventCard[]>([]);

function skip(): void {
  waiting.value = waiting.value.slice(1);
}

/** In a young realm most pure chicks are firsts, so those that come together share one card. */
function isRepeat(event: GameEvent, { bird }: NotableEvent): boolean {
  return waiting
    .peek()
    .some((card) => card.bird === bird || (card.kind === "registered" && event.kind === card.kind));
}

/** Gives the event its moment, if it is worth one. `birds` should have the one that it is about. */
export function queueEventCard(event: GameEvent, state: State, birds = state.birds): void {
  const notable = notableEventOf(event, state);
  if (notable && !isRepeat(event, notable)) {
    const bird = birds[notable.bird];
    const pictured = bird && { id: notable.bird, ...bird };
    const card = { ...notable, kind: event.kind, pictured };
    waiting.value = [...waiting.peek(), card].slice(0, MOST_WAITING);
  }
}

let before: State | undefined;
let now: State | undefined;

/** A bird that is sold or killed has left the state by the time its event comes. */
export function recentBirds(): State["birds"] {
  return { ...before?.birds, ...now?.birds };
}

/** From the page's start, since news can come before the game is first drawn. */
export function followNotableEvents(): void {
  game.subscribe((state) => {
    [before, now] = [now, state];
  });
  gameEvents.listen((event) => {
    // The hawk's moment waits for its strike.
    if (now && event.kind !== "hawk") {
      queueEventCard(event, now, recentBirds());
    }
  });
}

function Confetti() {
  return (
    <span class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i key={piece} style={{ "--piece": piece, "--reach": (piece * 7) % 5 }} />
      ))}
    </span>
  );
}

function Card({ title, name, deed, coins, rosette, sorrow, pictured }: EventCard) {
  // It waits for a player who is in another tab, or in a dialog.
  useEffect(() => {
    const isUnseen = () => document.hidden || document.querySelector("dialog[open]");
    const timer = setInterval(() => sorrow === "death" || isUnseen() || skip(), SHOWN_MS);
    return () => clearInterval(timer);
  }, [sorrow]);

  return (
    <aside
      class={`moment ${sorrow ? "sad" : ""}`}
      aria-label={title}
      style={{ "--covered": `${covered.value.right}px` }}
    >
      {!sorrow && <Confetti />}
      <div class="moment-picture">
        {pictured && <Portrait of={pictured} size="large" eager />}
        {rosette && <Rosette place={rosette} />}
      </div>
      <div class="moment-words">
        <h2>{title}</h2>
        <p>
          <bdi class="name">{name}</bdi> {deed}
        </p>
        {coins !== undefined && <Coins amount={coins} />}
      </div>
      <Button look="quiet" Icon={X} label="Dismiss" onPress={skip} />
    </aside>
  );
}

/** A card waits while the scene shows a homecoming, or has yet to hatch the card's chick. */
export function EventCards() {
  const [first] = waiting.value;
  const isHomecoming = homecomingDue.value || watchingBasket.value;
  const isDue = first && !isHomecoming && !(first.bird in inTheEgg.value);
  return isDue ? <Card key={first.bird} {...first} /> : null;
}
