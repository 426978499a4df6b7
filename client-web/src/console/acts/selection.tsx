// One act on all the accounts that are ticked in a list, with a result for each.

import { Check, ChevronDown, ChevronUp, CircleAlert, X } from "lucide-preact";
import { RefusalError } from "../../net/refusal";
import type { AdminResult } from "../../protocol.gen";
import { Button } from "../../ui/kit/controls/button";
import { Note } from "../../ui/kit/displays/note";
import { useToggle } from "../../ui/kit/hooks/toggle";
import { counted, isolated, listedInPart } from "../../ui/text/wording";
import { confirmAct } from "../kit/act-dialog";
import { actOnMany, refresh } from "../kit/commands";
import type { Values } from "../kit/fields";
import { may } from "../kit/staff";
import type { PlayerAct, Target } from "./act";
import { PLAYER_ACTS } from "./list";

/** The rest are behind "More". Once all are banned, the next step is to ban their addresses. */
const FIRST_OFFERED = ["mute", "ban"];
const FIRST_FOR_THE_BANNED = ["ban-addresses-of"];
const UNKNOWN = "The answer was lost. The audit tells whether it was done.";

/** Adds to `results`, and starts where they end, so that a second try repeats nothing. */
async function runOnRest(command: object, players: Target[], results: AdminResult[]) {
  while (results.length < players.length) {
    const rest = players.slice(results.length).map(({ id }) => id);
    try {
      results.push(...(await actOnMany(command, rest)));
    } catch (error) {
      if (error instanceof RefusalError && error.code === "repeated") {
        results.push(...rest.map((player) => ({ player, ok: false, message: UNKNOWN })));
      } else if (results.length > 0) {
        const progress = `It stopped after ${results.length} of ${players.length}, and will go on from there.`;
        throw new Error(`${progress} ${(error as Error).message}`);
      } else {
        throw error;
      }
    }
  }
}

function ResultList({ results }: { results: (AdminResult & { name: string })[] }) {
  return (
    <ul class="act-results">
      {results.map(({ player, name, ok, message }) => (
        <li key={player} class={ok ? "tone-good" : "tone-bad"}>
          {ok ? <Check aria-hidden /> : <X aria-hidden />}
          <span>
            {!message.includes(name) && (
              <>
                <bdi class="name">{name}</bdi>:{" "}
              </>
            )}
            {message}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Only refusals need reading, so the rest is folded away. */
function Results({ players, results }: { players: Target[]; results: AdminResult[] }) {
  const named = results.map((result, index) => ({ ...result, name: players[index]?.name ?? "" }));
  const done = named.filter(({ ok }) => ok);
  const refused = named.filter(({ ok }) => !ok);
  return (
    <>
      <Note Icon={refused.length ? CircleAlert : Check} tone={refused.length ? "warn" : "good"}>
        Done for {done.length} of {counted(players.length, "account")}.
      </Note>
      {refused.length > 0 && <ResultList results={refused} />}
      {done.length > 0 && (
        <details class="working">
          <summary>
            What was done
            <ChevronDown aria-hidden />
          </summary>
          <ResultList results={done} />
        </details>
      )}
    </>
  );
}

function askAbout({ type, label, danger, body, fields }: PlayerAct, players: Target[]): void {
  const results: AdminResult[] = [];

  async function run(values: Values) {
    await runOnRest({ ...fields?.(values), type }, players, results).finally(refresh);
    return <Results players={players} results={results} />;
  }

  confirmAct({
    title: `${label}: ${counted(players.length, "account")}`,
    confirm: label,
    danger,
    body: (
      <>
        <p class="soft">{listedInPart(players.map(({ name }) => isolated(name)))}</p>
        {body()}
      </>
    ),
    run,
  });
}

interface SelectionBarProps {
  /** Those that are in the list on show, whose standing is therefore known. */
  shown: Target[];
  others: Target[];
  onClear: () => void;
}

/** The selection stays after an act, since a spammer's accounts often need several. */
export function SelectionBar({ shown, others, onClear }: SelectionBarProps) {
  const [showsAll, toggleAll] = useToggle();
  const targetsOf = ({ suits }: PlayerAct) => [...(suits ? shown.filter(suits) : shown), ...others];
  const suiting = PLAYER_ACTS.filter(
    (act) => act.many && may(act.type) && targetsOf(act).length > 0,
  );
  const first = suiting.some(({ type }) => type === "ban") ? FIRST_OFFERED : FIRST_FOR_THE_BANNED;
  const isFirst = ({ type }: PlayerAct) => first.includes(type);
  const buttonOf = (act: PlayerAct) => (
    <Button key={act.label} Icon={act.Icon} onPress={() => askAbout(act, targetsOf(act))}>
      {act.label}
    </Button>
  );
  return (
    <section class="selection-bar" aria-label="Selection">
      <div class="selection-count">
        <b role="status">{shown.length + others.length} selected</b>
        <Button look="quiet" Icon={X} label="Clear the selection" onPress={onClear} />
      </div>
      <div class="buttons">
        {suiting.filter(isFirst).map(buttonOf)}
        <Button Icon={showsAll ? ChevronUp : ChevronDown} lit={showsAll} onPress={toggleAll}>
          More
        </Button>
      </div>
      {showsAll && (
        <div class="act-grid">{suiting.filter((act) => !isFirst(act)).map(buttonOf)}</div>
      )}
    </section>
  );
}
