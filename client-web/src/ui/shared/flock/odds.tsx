// The server's odds for a flock: three headline figures, and the working behind them.

import { ChevronDown, Shield } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Odds, Rarity, Role, State } from "../../../protocol.gen";
import { timeScale } from "../../../state/clock";
import { Meter } from "../../kit/displays/meter";
import { Note, type Tone } from "../../kit/displays/note";
import { rules } from "../../text/catalog";
import { ROLES } from "../../text/stats-and-roles";
import { counted, decimal, oneIn, percent } from "../../text/wording";

const RISK_TONES: Record<Odds["hawk"]["risk"], Tone> = { low: "good", medium: "warn", high: "bad" };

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

export function OddsTiles({ odds }: { odds?: Odds }) {
  const blocked = odds?.stray.blocked_by;
  return (
    <section class="tiles" aria-label="Odds" aria-live="polite">
      <Tile
        label="Stray chance"
        figure={odds && percent(odds.stray.chance)}
        tone={odds && !blocked ? "good" : "plain"}
      >
        {blocked ? BLOCKS[blocked] : "at dusk"}
      </Tile>
      <Tile label="Hawk risk" figure={odds?.hawk.risk} tone={odds && RISK_TONES[odds.hawk.risk]}>
        {odds && `${oneIn(odds.hawk.visit_chance * odds.hawk.catch_per_visit)} a day`}
      </Tile>
      <Tile label="Training" figure={odds && percent(odds.training_chance)}>
        chance every {tickSeconds()}&nbsp;s
      </Tile>
    </section>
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
      <h4>The chance of a stray</h4>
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
      <h4>What makes the lure</h4>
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
      <h4>Who may come</h4>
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
      <h4>The hawk</h4>
      <p class="soft small">
        It comes on {oneIn(hawk.visit_chance)} days, and with this flock {lossShare(hawk)} of its
        visits end in a loss. Low, medium or high rates that share. The figure beside a bird is far
        smaller: it is the chance that the hawk comes today, picks that bird, and catches it.
      </p>
      <dl class="figures">
        {hawk.birds.map(({ bird = "", picked, caught }) => (
          <Figure key={bird} label={<bdi>{state.birds[bird]?.name}</bdi>}>
            chased {percent(picked)}, then caught {percent(caught)}
          </Figure>
        ))}
      </dl>
      <Note Icon={Shield} tone={hawk.escort ? "good" : "plain"}>
        {hawk.escort
          ? "An escort flies with them, which makes every bird harder to catch."
          : "A very fast and powerful bird would escort the flock and make it safer."}
      </Note>
    </>
  );
}

export function OddsDetails({ odds, state }: { odds?: Odds; state: State }) {
  return (
    <details class="working">
      <summary>
        Where these odds come from <ChevronDown aria-hidden />
      </summary>
      {odds ? (
        <div>
          <StrayChance odds={odds} />
          <LikelyStrays stray={odds.stray} />
          <HawkRisk hawk={odds.hawk} state={state} />
        </div>
      ) : (
        <p class="empty">Pick a bird to see its odds.</p>
      )}
    </details>
  );
}
