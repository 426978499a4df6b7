import { Check } from "lucide-preact";
import type { QueuedReport } from "../../../protocol.gen";
import { RENAME } from "../../acts/account";
import { type PlayerAct, targetOf } from "../../acts/act";
import { PlayerActs } from "../../acts/buttons";
import { BAN, MUTE, TELL } from "../../acts/order";
import { RESET_NAMES, RenameAnimalButton, RenameStrainButton, UnsayButton } from "../../acts/text";
import { ActButton, actAndTell } from "../../kit/act-dialog";
import { PlayerLink } from "../../kit/player-link";
import { may, outranks } from "../../kit/staff";
import { Time } from "../../kit/time";

const KINDS: Record<QueuedReport["about"], { heading: string; acts: PlayerAct[] }> = {
  line: { heading: "A line by", acts: [MUTE] },
  name: { heading: "The name of", acts: [RENAME] },
  loft: { heading: "The loft of", acts: [RESET_NAMES] },
  strain: { heading: "The strain of", acts: [] },
  bird: { heading: "A bird of", acts: [] },
};

const OUTCOMES: Record<string, string> = {
  ban: "Banned",
  unsay: "Line deleted",
  "unsay-all": "All lines deleted",
  rename: "Renamed",
  "rename-bird": "Renamed",
  "rename-strain": "Renamed",
  "reset-names": "Names reset",
};

function Acts({ report }: { report: QueuedReport }) {
  const { id, text, line_id, bird_id, role } = report;
  const player = targetOf(report);
  const mayAct = outranks(role);
  if (!mayAct && !may("role")) {
    return <p class="soft small">This one is for an admin.</p>;
  }
  return (
    <div class="buttons">
      {mayAct && line_id && <UnsayButton line={line_id} text={text} />}
      {mayAct && bird_id && <RenameAnimalButton animal={{ bird: bird_id }} name={text} />}
      {mayAct && player && report.about === "strain" && (
        <RenameStrainButton player={player.id} name={text} />
      )}
      {player && (
        <PlayerActs player={player} acts={[...KINDS[report.about].acts, TELL, BAN]} look="quiet" />
      )}
      <ActButton
        label="Close"
        confirm="Close report"
        title="Close this report"
        Icon={Check}
        run={() => actAndTell({ type: "close-report", report: id })}
      >
        <p>It is marked as handled by you, with any others of the same thing.</p>
      </ActButton>
    </div>
  );
}

export function Report({ report }: { report: QueuedReport }) {
  const { handled_at, handled_by, outcome = "" } = report;
  return (
    <article class="card report">
      <div class="card-head">
        <h3>
          {KINDS[report.about].heading} <PlayerLink id={report.player_id} name={report.player} />{" "}
          {report.banned_for && <span class="tag tone-bad">Banned</span>}{" "}
          {report.muted_until && <span class="tag tone-warn">Muted</span>}
        </h3>
        <p class="soft small">
          Reported by <PlayerLink id={report.reporter_id} name={report.reporter} />,{" "}
          <Time at={report.at} rough />
        </p>
      </div>
      <blockquote dir="auto">{report.text}</blockquote>
      {report.reason && (
        <p>
          <span class="soft">The reporter says:</span> <bdi>{report.reason}</bdi>
        </p>
      )}
      {handled_at ? (
        <p class="soft small">
          {OUTCOMES[outcome] ?? "Closed"} by <bdi class="name">{handled_by}</bdi>,{" "}
          <Time at={handled_at} rough />
        </p>
      ) : (
        <Acts report={report} />
      )}
    </article>
  );
}
