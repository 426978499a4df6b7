// Choosing the three calls for the next mix. They are sealed as soon as all three are chosen.

import { Dices, Lock } from "lucide-preact";
import type { Intent } from "../../../net/requests";
import type { Call } from "../../../protocol.gen";
import { Note } from "../../kit/displays/note";
import { Section } from "../../kit/displays/section";
import { CallName } from "../../shared/street/call";
import { BEATS_BONUS, CALL_IDS, CALLS, REPEAT_PENALTY } from "../../text/street";
import { listed } from "../../text/wording";
import { useDraft } from "./draft";
import type { OwnStreet } from "./frame";

type Chosen = (Call | undefined)[];

const NONE: Chosen = [undefined, undefined, undefined];

const WHAT_BEATS_WHAT = listed(
  CALL_IDS.map((call) => `${CALLS[call].label} beats ${CALLS[CALLS[call].beats].label}`),
);

function sealing(chosen: Chosen): Intent | undefined {
  const calls = chosen.flatMap((call) => call ?? []);
  return calls.length === chosen.length ? { type: "street.set_kit", calls } : undefined;
}

interface PassProps {
  pass: number;
  chosen: Chosen;
  strengths: Record<Call, number>;
  onChoose: (chosen: Chosen) => unknown;
}

function PassChoice({ pass, chosen, strengths, onChoose }: PassProps) {
  const name = `Pass ${pass + 1}`;
  const repeatsOf = (call: Call) => chosen.slice(0, pass).filter((made) => made === call).length;
  return (
    <div class="pass-choice" role="radiogroup" aria-label={name}>
      <small aria-hidden>{name}</small>
      {CALL_IDS.map((call) => (
        <label key={call}>
          <input
            type="radio"
            name={name}
            checked={chosen[pass] === call}
            onChange={() => onChoose(chosen.map((made, at) => (at === pass ? call : made)))}
          />
          <CallName call={call} />{" "}
          <small>{strengths[call] - REPEAT_PENALTY * repeatsOf(call)}</small>
        </label>
      ))}
    </div>
  );
}

function SealStatus({ chosen, isSaved }: { chosen: Chosen; isSaved: boolean }) {
  if (chosen.includes(undefined)) {
    return <Note Icon={Dices}>Pick all three, or leave them to chance.</Note>;
  }
  return (
    <Note Icon={Lock} tone={isSaved ? "good" : "plain"}>
      {isSaved ? "Sealed. You can change them until the mix." : "Sealing…"}
    </Note>
  );
}

export function Calls({ kit }: Pick<OwnStreet, "kit">) {
  const { value: chosen, isSaved, choose } = useDraft<Chosen>(kit.calls ?? NONE, sealing);
  return (
    <Section title="Your calls">
      <div class="pass-choices">
        {chosen.map((_, pass) => (
          <PassChoice
            key={pass}
            pass={pass}
            chosen={chosen}
            strengths={kit.strengths}
            onChoose={choose}
          />
        ))}
      </div>
      <div role="status">
        <SealStatus chosen={chosen} isSaved={isSaved} />
      </div>
      <p class="soft small inset">
        <b>{WHAT_BEATS_WHAT}</b>, for {BEATS_BONUS} more than the strength shown. A repeated call is{" "}
        {REPEAT_PENALTY} weaker. Two passes win the mix.
      </p>
    </Section>
  );
}
