import type { Heat, Marks, Runner } from "../../../protocol.gen";
import { decimal, signed } from "../../wording";
import { Standings } from "../standings";
import { beforeTheJudge, showOrder } from "./judging";

function sum({ quality, condition, traits, judge }: Marks): string {
  return `${decimal(quality)} + ${decimal(condition)} + ${traits} for traits, judge ${signed(judge)}`;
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
      <Standings
        heat={heat}
        order={showOrder(heat)}
        detail={detail}
        score={({ marks }) => marks && <b>{decimal(marks.total)}</b>}
      />
      <p class="soft small inset">
        The marks are for show quality, condition, the standard's traits and the judge's own eye.
      </p>
    </section>
  );
}
