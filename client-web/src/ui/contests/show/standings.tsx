import type { Heat, Marks, Runner } from "../../../protocol.gen";
import { decimal, signed } from "../../wording";
import { Standings } from "../standings";
import { beforeTheJudge, showOrder } from "./judging";
import { traitWords } from "./traits";

function sum({ quality, condition, traits, traits_met, judge }: Marks): string {
  const figures = [decimal(quality), ...[condition, traits, judge].map(signed)];
  return `${figures.join(" ")} · ${traitWords(traits_met)}`;
}

export function ShowStandings({ heat }: { heat: Heat }) {
  function detail(runner: Runner): string {
    if (runner.marks) {
      return sum(runner.marks);
    }
    return runner === beforeTheJudge(heat) ? "Before the judge" : "Waiting in its pen";
  }

  return (
    <section>
      <div class="section-head">
        <h3>{heat.phase === "settled" ? "Result" : "Standings"}</h3>
        <h3>Marks</h3>
      </div>
      <p class="soft small inset">Show quality + condition + traits + the judge's eye</p>
      <Standings
        heat={heat}
        order={showOrder(heat)}
        detail={detail}
        score={({ marks }) => marks && <b>{decimal(marks.total)}</b>}
      />
    </section>
  );
}
