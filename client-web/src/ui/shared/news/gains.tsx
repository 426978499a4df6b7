// What each bird has gained in training today, as far as this page has seen.

import { computed } from "@preact/signals";
import type { Id, TrainingEvent } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { keeperSignal } from "../../../state/keeper";
import { STATS } from "../../text/stats-and-roles";

const seen = keeperSignal<TrainingEvent[]>([]);

const gainsToday = computed(() => seen.value.filter(({ day }) => day === game.value?.loft.day));

export function recordGains(gains: TrainingEvent[]): void {
  seen.value = [...gainsToday.value, ...gains];
}

export function Gains({ bird }: { bird: Id }) {
  const own = gainsToday.value.filter((gain) => gain.bird === bird);
  return (
    <span class="gains">
      {STATS.map(({ stat, Icon }) => {
        const count = own.filter((gain) => gain.stat === stat).length;
        return (
          count > 0 && (
            <span key={`${stat} ${count}`} title={`${stat} gained today`}>
              <Icon aria-hidden />+{count}
              <span class="unseen"> {stat}</span>
            </span>
          )
        );
      })}
    </span>
  );
}
