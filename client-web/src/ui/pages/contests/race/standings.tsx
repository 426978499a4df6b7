import type { Heat, Runner } from "../../../../protocol.gen";
import { velocityAmong } from "../../../text/contests";
import { decimal, hoursMinutesAndSeconds, ordinal } from "../../../text/wording";
import { Standings } from "../standings";
import { arrivals, isHome, kmToGo, metresFlown, raceOrder } from "./order";

export function RaceStandings({ heat }: { heat: Heat }) {
  const home = arrivals(heat);

  function detail(runner: Runner): string {
    if (!isHome(runner)) {
      return `${decimal(kmToGo(runner))} km to go`;
    }
    const flight = `${decimal(metresFlown(runner) / 1000)} km in ${hoursMinutesAndSeconds(runner.seconds ?? 0)}`;
    return `${flight} · ${ordinal(home.indexOf(runner) + 1)} home`;
  }

  function score(runner: Runner) {
    if (runner.velocity === undefined) {
      return <small class="soft">{decimal(metresFlown(runner) / 1000)} km</small>;
    }
    const others = home.flatMap((other) => (other === runner ? [] : (other.velocity ?? [])));
    return <b>{velocityAmong(runner.velocity, others)}</b>;
  }

  return (
    <section>
      <div class="section-head">
        <h3>
          {heat.phase === "settled" ? "Result" : `${home.length} of ${heat.runners.length} clocked`}
        </h3>
        <h3>{home.length > 0 ? "Metres a minute" : "Flown"}</h3>
      </div>
      <Standings heat={heat} order={raceOrder(heat)} detail={detail} score={score} />
      <p class="soft small inset">
        Each loft has its own distance, so the highest velocity wins, and not the first bird home.
      </p>
    </section>
  );
}
