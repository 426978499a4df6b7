// The server's health and its backups, with a warning for whatever needs the operator.

import { TriangleAlert } from "lucide-preact";
import type { BackupJob, RealmOverview } from "../../../protocol.gen";
import { Note } from "../../../ui/kit/displays/note";
import { counted } from "../../../ui/text/wording";
import { Card, Facts } from "../../kit/page";
import { Time } from "../../kit/time";

type Figures = RealmOverview["health"];

const SLOW_US = 100_000;
/** The server does not tell longer times apart. */
const LONGEST_US = 1_000_000;
const LOW_DISK_SHARE = 0.1;

function size(bytes: number): string {
  const [figure, unit] = bytes < 1e9 ? [bytes / 1e6, "MB"] : [bytes / 1e9, "GB"];
  return `${figure.toLocaleString("en", { maximumSignificantDigits: figure < 100 ? 2 : 3 })} ${unit}`;
}

function duration(microseconds: number): string {
  return microseconds < LONGEST_US ? `under ${microseconds / 1000} ms` : "over 250 ms";
}

function warningsOf(health: Figures, now: number): string[] {
  const { backup, backup_command, backup_interval_s } = health;
  const unsavedSeconds = Math.min(now - backup.succeeded_at, health.uptime_s);
  const warnings = [
    backup_interval_s === 0 && "Scheduled backups are off.",
    backup_interval_s > 0 && unsavedSeconds > 2 * backup_interval_s && "A backup is overdue.",
    backup.failing && "The latest backup failed.",
    backup_command?.failing && "The latest backup was not copied off the machine.",
    health.disk_free_bytes < LOW_DISK_SHARE * health.disk_bytes && "The disk is nearly full.",
    health.lofts_set_aside > 0 && `${counted(health.lofts_set_aside, "loft")} cannot be loaded.`,
    health.commit_p99_us > SLOW_US && "The disk is slow.",
    health.loop_lag_p99_us > SLOW_US && "Players have had to wait for their replies.",
  ];
  return warnings.filter((warning) => typeof warning === "string");
}

function LastSuccess({ job }: { job: BackupJob }) {
  return job.succeeded_at ? <Time at={job.succeeded_at} rough /> : <>none yet</>;
}

export function Health({ health, now }: { health: Figures; now: number }) {
  const warnings = warningsOf(health, now);
  const verdict = warnings.length === 0 && <span class="tag tone-good">Healthy</span>;
  return (
    <Card title="The server" aside={verdict}>
      {warnings.length > 0 && (
        <Note Icon={TriangleAlert} tone="warn">
          <b>{warnings.join(" ")}</b> Whoever runs the server can learn more from its log and from{" "}
          <code>loftd doctor</code>.
        </Note>
      )}
      <Facts
        facts={{
          "Last backup": <LastSuccess job={health.backup} />,
          "Last off-site copy": health.backup_command ? (
            <LastSuccess job={health.backup_command} />
          ) : (
            "not set up"
          ),
          Started: <Time at={now - health.uptime_s} rough />,
          Database: size(health.database_bytes),
          "Free disk": size(health.disk_free_bytes),
          "99% of delays": duration(health.loop_lag_p99_us),
        }}
      />
    </Card>
  );
}
