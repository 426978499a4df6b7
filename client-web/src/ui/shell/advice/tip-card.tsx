// Chooses the tip that matters now, shows it, and sees that it is shown only once.

import { ChevronRight } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { sendQuietly } from "../../../net/outbox";
import type { State, TipId } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { keeperSignal } from "../../../state/keeper";
import { Button } from "../../kit/controls/button";
import { covering } from "../../kit/panels/covered-area";
import { focusSheet } from "../../kit/panels/sheet";
import { isGuided } from "../../shared/guide/steps";
import { suitsPage, TIPS, type Tip, tipsWanted } from "../../shared/guide/tips";

/** The loft's day on which a tip was last put away. */
const lastTipDay = keeperSignal(0);

/** A tip that is still there after so many dusks has had its moment. */
const DUSKS_SHOWN = 2;

const firstShownOnDay = keeperSignal<Record<string, number>>({});

/** Put away here, and not yet in the loft's own list. */
const leaving = keeperSignal<TipId[]>([]);

function unseenTips({ loft }: State): Tip[] {
  const seen = [...loft.tips_seen, ...leaving.value];
  return tipsWanted.value ? TIPS.filter(({ id }) => !seen.includes(id)) : [];
}

/** A refusal is no news to the player: the tip only comes back. */
async function markSeen(tip: TipId): Promise<void> {
  leaving.value = [...leaving.peek(), tip];
  await sendQuietly({ type: "tip.dismiss", tip });
  leaving.value = leaving.peek().filter((other) => other !== tip);
}

function putAway(tip: Tip, { loft }: State): void {
  void markSeen(tip.id);
  lastTipDay.value = loft.day;
  const { [tip.id]: _, ...others } = firstShownOnDay.peek();
  firstShownOnDay.value = others;
}

export function currentTip(state: State): Tip | undefined {
  const unseen = unseenTips(state);
  const isQuiet = !isGuided(state) && !state.stray && lastTipDay.value !== state.loft.day;
  return unseen.find((tip) => (isQuiet || !tip.patient) && suitsPage(tip) && tip.matters(state));
}

/** It does not lapse while the layout has no room for its card. */
function useLapse(tip: Tip, state: State): void {
  const today = state.loft.day;
  useLayoutEffect(() => {
    if (!document.querySelector<HTMLElement>(".tip")?.offsetParent) {
      return;
    }
    const since = firstShownOnDay.peek()[tip.id] ?? today;
    firstShownOnDay.value = { ...firstShownOnDay.peek(), [tip.id]: since };
    if (today - since >= DUSKS_SHOWN) {
      putAway(tip, state);
    }
  }, [tip, today]);
}

export function TipCard({ tip, state }: { tip: Tip; state: State }) {
  const { Icon, title, text, offer } = tip;
  useLapse(tip, state);

  // One that has ceased to matter has had its say. One that only gave way will be back.
  useLayoutEffect(
    () => () => {
      const now = game.peek();
      if (now?.player.id === state.player.id && !tip.matters(now)) {
        putAway(tip, now);
      }
    },
    [tip],
  );

  function dismiss(): void {
    putAway(tip, state);
    focusSheet();
  }

  function takeOffer(): void {
    dismiss();
    offer?.take();
  }

  return (
    <aside ref={covering} class="tip" aria-label="Tip">
      <Icon aria-hidden />
      <div role="alert">
        <b>{title}</b>
        <small>
          {text(state)}{" "}
          {offer && (
            <button type="button" class="hint-place" onClick={takeOffer}>
              {offer.label}
              <ChevronRight aria-hidden />
            </button>
          )}
        </small>
      </div>
      <Button look="quiet" onPress={dismiss}>
        Got it
      </Button>
    </aside>
  );
}
