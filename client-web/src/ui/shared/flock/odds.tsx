// The server's odds for a flock: three headline figures, and the working behind them.

import { CircleHelp, Shield } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Odds, Rarity, Role, State } from "../../../protocol.gen";
import { timeScale } from "../../../state/clock";
import { Button } from "../../kit/controls/button";
import { Meter } from "../../kit/displays/meter";
import { Note, type Tone } from "../../kit/displays/note";
import { useToggle } from "../../kit/hooks/toggle";
import { Dialog } from "../../kit/panels/dialog";
import { rules } from "../../text/catalog";
import { ROLES } from "../../text/stats-and-roles";
import { counted, decimal, oneIn, percent } from "../../text/wording";

const RISK_TONES: Record<Odds["hawk"]["risk"], Tone> = { low: "good", medium: "warn", high: "bad" };

const WORKING = "Where these odds come from";

export const BLOCKS = { no_trap: "needs the Trap", stray_waiting: "one is waiting" };

interface TileProps {
  label: string;
  figure?: string;
  tone?: Tone;
  children: ComponentChildren;
}

export function Tile({ label, figure, tone = "plain", children }: TileProps) {
  return (
    <div class={`tile tone-${tone}`}>
      <span>{label}</span>
      <b class="capital">{figure ?? "–"}</b>
      <small>{figure ? children : "no flock"}</small>
    </div>
  );
}

function tickSeconds(): number {
  return Number((rules().tick_length_ms / 1000 / timeScale()).toPrecision(2));
}

/** Rounded down, so that it never reads as the next rating's threshold. */
function lossShare({ catch_per_visit }: Odds["hawk"]): string {
  return percent(Math.floor(catch_per_visit * 1000 + 1e-6) / 1000, 3);
}

/** What the choice of birds comes to, in a line. The working is a press away. */
export function OddsSummary({ odds, state }: { odds?: Odds; state: State }) {
  const [isAsked, toggleAsked] = useToggle();
  const blocked = odds?.stray.blocked_by;
  return (
    <div class="odds-summary">
      <section aria-label="Odds" aria-live="polite">
        <p class={odds && !blocked ? "tone-good" : ""}>
          <small>{blocked ? `Stray: ${BLOCKS[blocked]}` : "Stray at dusk"}</small>{" "}
          <b>{odds ? percent(odds.stray.chance) : "–"}</b>
        </p>
        <p class={odds && `tone-${RISK_TONES[odds.hawk.risk]}`}>
          <small>Hawk risk</small> <b class="capital">{odds?.hawk.risk ?? "–"}</b>
        </p>
        <p>
          <small>Training</small> <b>{odds ? percent(odds.training_chance) : "–"}</b>
        </p>
      </section>
      <Button look="quiet" Icon={CircleHelp} label={WORKING} onPress={toggleAsked} />
      {isAsked && <OddsDialog odds={odds} state={state} onClose={toggleAsked} />}
    </div>
  );
}

function Figure({ label, children }: { label: ComponentChildren; children: ComponentChildren }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function StrayChance({ odds: { stray, pulls, lure } }: { odds: Odds }) {
  return (
    <>
      <h3>The chance of a stray</h3>
      <dl class="figures">
        <Figure label="For the flock's size">{percent(stray.plain_chance)}</Figure>
        <Figure label={`Its lure of ${decimal(lure)}`}>× {decimal(stray.lure_factor, 2)}</Figure>
        <Figure label="Flying and fancy birds together">
          {stray.mixed_factor > 1 ? `× ${decimal(stray.mixed_factor, 2)}` : "no"}
        </Figure>
        <Figure label={stray.capped ? "In all, at its limit" : "In all"}>
          {percent(stray.chance)}
        </Figure>
      </dl>
      <h3>What makes the lure</h3>
      <div class="meters">
        {(Object.entries(pulls) as [Role, number][]).map(([role, pull]) => (
          <Meter
            key={role}
            label={ROLES[role].label}
            Icon={ROLES[role].Icon}
            colour="gold"
            value={pull}
            max={lure || 1}
            reading={decimal(pull)}
          />
        ))}
      </div>
    </>
  );
}

function LikelyStrays({ stray }: { stray: Odds["stray"] }) {
  const shares = Object.entries(stray.rarity) as [Rarity, number][];
  return (
    <>
      <h3>Who may come</h3>
      <div class="rarity-bar" aria-hidden>
        {shares.map(([rarity, share]) => (
          <span key={rarity} class={`rarity-${rarity}`} style={{ flexGrow: share }} />
        ))}
      </div>
      <div class="tags">
        {shares.map(([rarity, share]) => (
          <span key={rarity} class={`tag capital rarity-${rarity}`}>
            {rarity} {percent(share)}
          </span>
        ))}
      </div>
      <p class="soft small">
        It would stay {counted(stray.stay_days, "day")}, and {percent(stray.young_share)} are young.
      </p>
    </>
  );
}

function HawkRisk({ hawk, state }: { hawk: Odds["hawk"]; state: State }) {
  return (
    <>
      <h3>The hawk</h3>
      <p class="soft small">
        It comes on {oneIn(hawk.visit_chance)} days, and with this flock {lossShare(hawk)} of its
        visits end in a loss. Low, medium or high rates that share. The chance of losing any bird
        today is <b>{oneIn(hawk.visit_chance * hawk.catch_per_visit)}</b>.
      </p>
      <table class="hawk-odds">
        <thead>
          <tr>
            <th>Bird</th>
            <th>Chased</th>
            <th>Then caught</th>
            <th>Lost today</th>
          </tr>
        </thead>
        <tbody>
          {hawk.birds.map(({ bird = "", picked, caught, lost_per_day }) => (
            <tr key={bird}>
              <th scope="row">
                <bdi>{state.birds[bird]?.name}</bdi>
              </th>
              <td>{percent(picked)}</td>
              <td>{percent(caught)}</td>
              <td>{oneIn(lost_per_day)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Note Icon={Shield} tone={hawk.escort ? "good" : "plain"}>
        {hawk.escort
          ? "An escort flies with them, which makes every bird harder to catch."
          : "A very fast and powerful bird would escort the flock and make it safer."}
      </Note>
    </>
  );
}

function OddsDialog({ odds, state, onClose }: { odds?: Odds; state: State; onClose: () => void }) {
  return (
    <Dialog title={WORKING} kind="odds-working" onClose={onClose}>
      {odds ? (
        <>
          <HawkRisk hawk={odds.hawk} state={state} />
          <StrayChance odds={odds} />
          <LikelyStrays stray={odds.stray} />
          <h3>Training</h3>
          <p class="soft small">
            Every {tickSeconds()}&nbsp;s, each bird outside has a {percent(odds.training_chance)}{" "}
            chance of gaining navigation, and the same for stamina.
          </p>
        </>
      ) : (
        <p class="empty">Pick a bird to see its odds.</p>
      )}
    </Dialog>
  );
}
