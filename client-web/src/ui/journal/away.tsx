import { Bird, Box, Mail, Moon, Soup, Wheat, Wind } from "lucide-preact";
import type { AwayReport, State } from "../../protocol.gen";
import { isOwnLost } from "../../state/stray";
import { act } from "../act";
import { Button } from "../kit/button";
import { Dialog } from "../kit/dialog";
import { Note } from "../kit/note";
import { useQuery } from "../kit/query";
import { Unanswered } from "../kit/unanswered";
import { markOccasion } from "../moments/moment";
import { sentence } from "../news/telling";
import { openPage, openTrap, RESIDENTS } from "../route";
import { Departure } from "../trap/departure";
import { strayKind } from "../trap/stray";
import { counted, gold } from "../wording";
import { Entries } from "./entries";

function NeedyPets({ state }: { state: State }) {
  const needy = Object.values(RESIDENTS)
    .flatMap((species) => state[species] ?? [])
    .filter(({ wants }) => wants.includes("food") || wants.includes("water"));
  return (
    <>
      {needy.map(({ name, wants }, index) => (
        <Note key={index} Icon={Soup} tone="warn">
          {sentence("", name, wants.includes("food") ? " is hungry." : " wants fresh water.")}
        </Note>
      ))}
    </>
  );
}

export function AwayDialog({ report, state }: { report: AwayReport; state: State }) {
  const { answer, error } = useQuery({ type: "away.read" });
  const unread = state.loft.unread_mail;
  const happenings = answer?.entries
    .filter(({ event }) => event.kind !== "away" && event.kind !== "day")
    .sort((one, other) => Number(one.id) - Number(other.id));

  // What comes as mail has its moment when the letter is read.
  async function dismiss(): Promise<void> {
    if (await act({ type: "away.dismiss" })) {
      const colours = happenings?.filter(({ event }) => event.kind === "new_colour");
      for (const { event } of colours ?? []) {
        markOccasion(event, state);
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
          <Departure stray={state.stray} state={state} />.
        </Note>
      )}
      {unread > 0 && (
        <Note Icon={Mail} tone="good">
          <p>{counted(unread, "letter waits", "letters wait")} for you.</p>
          <Button onPress={() => dismiss().then(() => openPage("town", "mail"))}>
            Read the mail
          </Button>
        </Note>
      )}
      <NeedyPets state={state} />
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
