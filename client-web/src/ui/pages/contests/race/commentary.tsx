// A line over the map on how the race stands.

import type { ComponentChildren } from "preact";
import type { Heat, Runner } from "../../../../protocol.gen";
import { sentence } from "../../../kit/displays/message";
import { velocityWords } from "../../../text/contests";
import { decimal, ordinal } from "../../../text/wording";
import { isOwn } from "../heat";
import { arrivals, kmToGo, metresFlown, raceOrder } from "./order";

/** Until the leader has this share of the way behind it, the birds are one flock. */
const JUST_AWAY = 0.06;
const CLOSING = 0.75;
/** A lead of less than this share of the way is no lead. */
const NECK = 0.004;

function inTheAir(leader: Runner, second: Runner): ComponentChildren {
  const { name, progress = 0, distance_m = 0 } = leader;
  const leadMetres = metresFlown(leader) - metresFlown(second);
  if (progress < JUST_AWAY) {
    return "They're away! The birds circle once, and turn for home.";
  }
  if (progress > CLOSING) {
    return sentence("The town is in sight! ", name, ` has ${decimal(kmToGo(leader))} km to go.`);
  }
  if (leadMetres < NECK * distance_m) {
    return [sentence("", name, " and "), sentence("", second.name, " are wing to wing.")];
  }
  return sentence("", name, ` leads by ${decimal(leadMetres / 1000)} km.`);
}

function atTheClock(leader: Runner, first: Runner, isOver: boolean): ComponentChildren {
  const velocity = velocityWords(leader.velocity ?? 0);
  if (leader !== first) {
    const further = decimal((metresFlown(leader) - metresFlown(first)) / 1000);
    const verdict = ` flew ${further} km further, and ${isOver ? "wins" : "leads"} at ${velocity}.`;
    return [sentence("", first.name, " was first home, but "), sentence("", leader.name, verdict)];
  }
  const verdict = isOver
    ? ` was first home, and wins at ${velocity}.`
    : ` is first home, at ${velocity}. A bird with further to fly can still beat that.`;
  return sentence("", leader.name, verdict);
}

export function Commentary({ heat }: { heat: Heat }) {
  const order = raceOrder(heat);
  const [leader, second] = order;
  const [first] = arrivals(heat);
  const ownPlace = order.findIndex(isOwn) + 1;
  if (heat.phase === "open" || !leader || !second) {
    return null;
  }
  return (
    <div class="commentary">
      {ownPlace > 0 && (
        <b key={ownPlace} class="own-place">
          <small>Yours</small> {ordinal(ownPlace)}
        </b>
      )}
      <p>
        {first ? atTheClock(leader, first, heat.phase === "settled") : inTheAir(leader, second)}
      </p>
    </div>
  );
}
