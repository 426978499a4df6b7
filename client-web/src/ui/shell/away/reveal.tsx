// The first part of a homecoming: the chicks come out of their eggs, one at a press.

import { BookMarked, Palette, Pencil, ScrollText, TrendingUp } from "lucide-preact";
import type { GameEvent, Order, State } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { sentence } from "../../kit/displays/message";
import { Note } from "../../kit/displays/note";
import { useToggle } from "../../kit/hooks/toggle";
import { BirdNameForm } from "../../shared/bird-widgets/name-form";
import { SexMark } from "../../shared/bird-widgets/tags";
import type { OwnBird } from "../../shared/birds/roster";
import { birdsMeeting } from "../../shared/orders/board";
import { Portrait } from "../../shared/portraits/portrait";
import { breedOf, townsperson } from "../../text/catalog";
import { counted, gold, listed } from "../../text/wording";
import { gainsOnParents, parentsOf } from "./chicks";

const CRACK = "l-12 8-12-10-14 11-13-11-13 10-12-8";

function Egg() {
  return (
    <svg class="egg" viewBox="0 0 80 100" aria-hidden="true">
      <path class="egg-top" d={`M2 58C2 30 20 2 40 2S78 30 78 58${CRACK}z`} />
      <path class="egg-bottom" d={`M2 58C2 84 18 98 40 98S78 84 78 58${CRACK}z`} />
    </svg>
  );
}

function grown(chick: OwnBird): OwnBird {
  return { ...chick, status: "home" };
}

/** The pictures are painted while the chick is still in its egg. */
function Pictures({ chick }: { chick: OwnBird }) {
  return (
    <>
      <figure class="hatchling">
        <Portrait of={chick} size={chick.status === "squab" ? "small" : "large"} eager />
        <figcaption>Today</figcaption>
      </figure>
      {chick.status === "squab" && (
        <figure class="grown-up">
          <Portrait of={grown(chick)} size="large" eager />
          <figcaption>When grown</figcaption>
        </figure>
      )}
    </>
  );
}

interface Findings {
  events: GameEvent[];
  orders: Order[];
  state: State;
}

function Highlights({ chick, events, orders, state }: Findings & { chick: OwnBird }) {
  const has = (kind: "registered" | "new_colour") =>
    events.some((event) => event.kind === kind && event.bird === chick.id);
  const [order] = orders
    .filter((one) => birdsMeeting(one).includes(chick.id))
    .sort((one, other) => other.pays - one.pays);
  const gains = gainsOnParents(chick, parentsOf(chick, state));
  return (
    <>
      {has("registered") && (
        <Note Icon={BookMarked} tone="warn">
          <b>A first in the realm!</b> The register has it under your name.
        </Note>
      )}
      {has("new_colour") && (
        <Note Icon={Palette} tone="warn">
          <b>A new colour</b> for your studbook!
        </Note>
      )}
      {order && (
        <Note Icon={ScrollText} tone="good">
          <b>Just what {townsperson(order.buyer).name} ordered</b>, for {gold(order.pays)}.
        </Note>
      )}
      {gains.length > 0 && (
        <Note Icon={TrendingUp}>More potential than either parent in {listed(gains)}.</Note>
      )}
    </>
  );
}

function Chick({ chick, ...findings }: Findings & { chick: OwnBird }) {
  const [isRenaming, toggleRenaming] = useToggle();
  const [sire, dam] = parentsOf(chick, findings.state);
  return (
    <>
      <div class="hatching opened">
        <Pictures chick={chick} />
        <Egg />
      </div>
      <div class="chick-facts">
        <h3>
          <SexMark sex={chick.sex} /> <bdi>{chick.name}</bdi>
          <Button look="quiet" Icon={Pencil} label="Rename" onPress={toggleRenaming} />
        </h3>
        {isRenaming && <BirdNameForm bird={chick} focused onNamed={toggleRenaming} />}
        <p class="capital">
          {chick.looks.words} {chick.sex}
          <span class="second-line">{breedOf(chick).name}</span>
        </p>
        {sire && dam && (
          <p class="soft small">
            {sentence(chick.sex === "cock" ? "Son of " : "Daughter of ", sire.name, " and ")}
            {sentence("", dam.name, "")}
          </p>
        )}
        <Highlights chick={chick} {...findings} />
      </div>
    </>
  );
}

/** The chicks that have been met, and an egg for each of the others. */
function Clutch({ chicks, met }: { chicks: OwnBird[]; met: number }) {
  return (
    <div
      class="chicks-met"
      role="img"
      aria-label={`${met} of ${counted(chicks.length, "chick")} met`}
    >
      {chicks.map((chick, place) =>
        place < met ? <Portrait key={chick.id} of={grown(chick)} /> : <Egg key={chick.id} />,
      )}
    </div>
  );
}

/** `met` is how many are out of the egg. The last of them is shown. */
export function Reveal({
  chicks,
  met,
  ...findings
}: Findings & { chicks: OwnBird[]; met: number }) {
  const [shown, next] = [chicks[met - 1], chicks[met]];
  return (
    <>
      <div class="reveal" aria-live="polite">
        {shown ? (
          <Chick key={shown.id} chick={shown} {...findings} />
        ) : (
          <>
            <div class="hatching">
              {chicks.map(({ id }) => (
                <Egg key={id} />
              ))}
            </div>
            <h3>{counted(chicks.length, "chick")} hatched!</h3>
          </>
        )}
      </div>
      {shown && chicks.length > 1 && <Clutch chicks={chicks} met={met} />}
      <div hidden>{next && <Pictures key={next.id} chick={next} />}</div>
    </>
  );
}
