import { Bird, Box, Moon, Wheat, Wind } from "lucide-preact";
import type { AwayReport, State } from "../../protocol.gen";
import { isOwnLost } from "../../state/stray";
import { act } from "../act";
import { Button } from "../kit/button";
import { Countdown } from "../kit/countdown";
import { Dialog } from "../kit/dialog";
import { Note } from "../kit/note";
import { useQuery } from "../kit/query";
import { Unanswered } from "../kit/unanswered";
import { celebrate } from "../moments/moment";
import { sentence } from "../news/telling";
import { openTrap } from "../route";
import { strayKind } from "../trap/stray";
import { counted, gold } from "../wording";
import { Entries } from "./entries";

export function AwayDialog({ report, state }: { report: AwayReport; state: State }) {
  const { answer, error } = useQuery({ type: "away.read" });
  const happenings = answer?.entries
    .filter(({ event }) => event.kind !== "away" && event.kind !== "day")
    .sort((one, other) => Number(one.id) - Number(other.id));

  // What comes as mail has its moment when the letter is read.
  async function dismiss(): Promise<void> {
    if (await act({ type: "away.dismiss" })) {
      const colours = happenings?.filter(({ event }) => event.kind === "new_colour");
      for (const { event } of colours ?? []) {
        celebrate(event, state);
      }
    }
  }

  return (
    <Dialog
      title="While you were away"
      onClose={dismiss}
      outlastsBack
      footer={
        <>
          <Button look={state.stray ? "plain" : "primary"} onPress={dismiss}>
            Back to the loft
          </Button>
          {state.stray && (
            <Button look="primary" Icon={Box} onPress={() => dismiss().then(openTrap)}>
              Go to the Trap
            </Button>
          )}
        </>
      }
    >
      <p class="away-days">
        <Moon aria-hidden />
        <b>{counted(report.days, "day")} went by</b>
      </p>
      {state.stray && (
        <Note Icon={Bird} tone="good">
          {isOwnLost(state.stray)
            ? sentence("Your own lost ", state.stray.name, " is waiting by the Trap.")
            : sentence("A stray ", strayKind(state.stray), " is waiting by the Trap.")}{" "}
          It leaves in <Countdown dayChanges={state.stray.leaves_on_day - state.loft.day} />.
        </Note>
      )}
      <Note Icon={Wind}>
        {report.flock_size > 0
          ? `You left a flock of ${counted(report.flock_size, "bird")} flying.`
          : "No flock flew, so no stray could come. Next time, leave some birds out."}
      </Note>
      <Note Icon={Wheat}>
        {report.feed_cost > 0 ? `Feed cost ${gold(report.feed_cost)}.` : "Feed cost nothing."}
      </Note>
      {happenings ? <Entries entries={happenings} /> : <Unanswered error={error} />}
      {answer?.more && <p class="soft small">The journal has the rest.</p>}
    </Dialog>
  );
}
