// The show hall, in the scene's place: the standard before a show, and the pens during one.

import { Search } from "lucide-preact";
import type { Heat, Runner, Trait } from "../../../../protocol.gen";
import { Place } from "../../../shared/contests/place";
import { MapBoard } from "../../../shared/map/board";
import { Portrait } from "../../../shared/portraits/portrait";
import { TRAITS } from "../../../text/traits";
import { capitalised, decimal, signed } from "../../../text/wording";
import { sideOf } from "../heat";
import { Owner, RunnerPortrait } from "../runner";
import { birdWith, traitWords } from "../show-traits";
import { beforeTheJudge, inTurn, lastJudged, showOrder } from "./judging";

function Standard({ traits }: { traits: Trait[] }) {
  return (
    <div class="standard">
      <h2>This week's standard</h2>
      <figure class="ideal">
        <Portrait of={birdWith(traits)} size="large" />
        <figcaption>The judge's ideal, in any breed</figcaption>
      </figure>
      <ul aria-label="The standard">
        {traits.map((trait) => (
          <li key={trait} class="trait-plate">
            <span class={TRAITS[trait].looks.feet && "feet-close-up"}>
              <Portrait of={birdWith([trait])} size="large" />
            </span>
            <b>{capitalised(TRAITS[trait].name)}</b>
            <small>{TRAITS[trait].lookFor}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Pen({ runner, isJudged }: { runner: Runner; isJudged: boolean }) {
  const { name, marks, place, prize } = runner;
  return (
    <li class={`pen ${sideOf(runner)} ${isJudged ? "judged" : ""}`}>
      <RunnerPortrait runner={runner} size="medium" />
      <p class="pen-card">
        <bdi>{name}</bdi>
        {marks && <b>{decimal(marks.total)}</b>}
      </p>
      {isJudged && <Search class="lens" role="img" aria-label="Before the judge" />}
      {prize ? <Place place={place} final /> : null}
    </li>
  );
}

function JudgesCard({ runner }: { runner?: Runner }) {
  if (!runner?.marks) {
    return <p class="judges-card">The judge puts on a white coat, and goes to the first pen.</p>;
  }
  const { quality, type, condition, traits, traits_met, judge, total } = runner.marks;
  const lines = {
    Quality: decimal(quality),
    Type: decimal(type),
    Condition: decimal(condition),
    Traits: String(traits),
    Judge: signed(judge),
    Total: decimal(total),
  };
  return (
    <div key={runner.bird ?? runner.keeper} class="judges-card">
      <RunnerPortrait runner={runner} size="medium" />
      <p>
        {runner.place === 1 && "Best in show: "}
        <bdi class="name">{runner.name}</bdi>{" "}
        <small class="soft">
          <Owner runner={runner} /> · {traitWords(traits_met)}
        </small>
      </p>
      <dl>
        {Object.entries(lines).map(([heading, figure]) => (
          <div key={heading}>
            <dt>{heading}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Judging({ heat }: { heat: Heat }) {
  return (
    <div class="judging">
      <ul class="pens" aria-label="Pens">
        {inTurn(heat).map((runner, turn) => (
          <Pen key={turn} runner={runner} isJudged={runner === beforeTheJudge(heat)} />
        ))}
      </ul>
      <JudgesCard runner={heat.phase === "settled" ? showOrder(heat)[0] : lastJudged(heat)} />
    </div>
  );
}

export function Hall({ standard, heat }: { standard: Trait[]; heat?: Heat }) {
  return (
    <MapBoard label="Show hall">
      <div class="hall">
        {heat && heat.phase !== "open" ? <Judging heat={heat} /> : <Standard traits={standard} />}
      </div>
    </MapBoard>
  );
}
