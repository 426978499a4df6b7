import type { Heat, Marks, Runner, Trait } from "../../../../protocol.gen";
import { decimal, signed } from "../../../text/wording";
import { traitWords } from "../show-traits";
import { Standings } from "../standings";
import { beforeTheJudge, showOrder } from "./judging";

function sum(
  { quality, type, condition, traits, traits_met, judge }: Marks,
  standard: Trait[] = [],
): string {
  const figures = [decimal(quality), ...[type, condition, traits, judge].map(signed)];
  const met = traits_met.length === standard.length ? "every trait" : traitWords(traits_met);
  return `${figures.join(" ")} · ${met}`;
}

export function ShowStandings({ heat }: { heat: Heat }) {
  function detail(runner: Runner): string {
    if (runner.marks) {
      return sum(runner.marks, heat.standard);
    }
    return runner === beforeTheJudge(heat) ? "Before the judge" : "Waiting in its pen";
  }

  return (
    <section>
      <div class="section-head">
        <h3>{heat.phase === "settled" ? "Result" : "Standings"}</h3>
        <h3>Marks</h3>
      </div>
      <p class="soft small inset">Show quality + type + condition + traits + the judge's eye</p>
      <Standings
        heat={heat}
        order={showOrder(heat)}
        detail={detail}
        score={({ marks }) => marks && <b>{decimal(marks.total)}</b>}
      />
    </section>
  );
}
