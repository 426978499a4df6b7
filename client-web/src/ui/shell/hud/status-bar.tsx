// The date, the day's progress, the purse and the way to the account.

import { Sun, Sunrise, Sunset, UserRound } from "lucide-preact";
import { realmName } from "../../../net/profile";
import type { State } from "../../../protocol.gen";
import { accountOpen, closeAccount, openAccount } from "../../../state/account-dialog";
import { dayProgress } from "../../../state/clock";
import { Button } from "../../kit/controls/button";
import { Coins } from "../../kit/displays/coins";
import { useClockRedraw } from "../../kit/hooks/timers";
import { pagePet } from "../../route";
import { AccountDialog } from "../../shared/account/dialog";
import { rules } from "../../text/catalog";
import { calendarDate } from "../../text/wording";
import { DuskTimer } from "./dusk-timer";
import { MuteButton } from "./mute-button";
import { PetClock } from "./pet-clock";

function sunAt(progress: number) {
  if (progress < 0.2) {
    return Sunrise;
  }
  return progress < 0.8 ? Sun : Sunset;
}

/** One segment for each stretch of the day that ends in a training tick. As a progress bar it would beep. */
function DayTicks({ progress }: { progress: number }) {
  const count = rules().day_length_ms / rules().tick_length_ms;
  const passed = progress * count;
  return (
    <div
      class="day-ticks"
      role="img"
      aria-label={`${Math.floor(passed)} of today's ${count} training ticks`}
    >
      {Array.from({ length: count }, (_, tick) => (
        <span key={tick}>
          <span style={{ width: `${100 * Math.min(Math.max(passed - tick, 0), 1)}%` }} />
        </span>
      ))}
    </div>
  );
}

function DayClock({ loftDay }: { loftDay: number }) {
  useClockRedraw();
  const { day, month, year } = calendarDate(loftDay);
  const isFirstMonth = day === loftDay;
  const progress = dayProgress();
  const SunIcon = sunAt(progress);
  return (
    <div class="day-clock">
      <span class="day-sun">
        <SunIcon aria-hidden />
      </span>
      <p>
        <b>Day {loftDay}</b>
        <DuskTimer words="dusk in" />
      </p>
      <div class="clock-foot">
        <DayTicks progress={progress} />
        {!isFirstMonth && (
          <small>
            Month {month}, year {year}
          </small>
        )}
      </div>
    </div>
  );
}

export function StatusBar({ state }: { state: State }) {
  const species = pagePet.value;
  const pet = species && state[species];

  return (
    <>
      <header class="status-bar">
        <h1 class="unseen">{realmName.value}</h1>
        {pet ? <PetClock species={species} pet={pet} /> : <DayClock loftDay={state.loft.day} />}
        <div class="purse">
          <Coins key={state.loft.coins} amount={state.loft.coins} />
          <MuteButton />
          <Button
            look="quiet"
            Icon={UserRound}
            label="Account and settings"
            onPress={openAccount}
          />
        </div>
      </header>
      {accountOpen.value && <AccountDialog player={state.player} onClose={closeAccount} />}
    </>
  );
}
