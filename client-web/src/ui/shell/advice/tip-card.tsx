// Chooses the tip that matters now, shows it, and sees that it is shown only once.

import { ChevronRight } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { sendQuietly } from "../../../net/outbox";
import type { State, TipId } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { keeperSignal } from "../../../state/keeper";
import { Button } from "../../kit/controls/button";
import { covering } from "../../kit/panels/covered-area";
import { focusSheet } from "../../kit/panels/sheet";
import { openPage } from "../../route";
import { isGuided } from "../../shared/guide/steps";
import { isForestalled, suitsPage, TIPS, type Tip, tipsWanted } from "../../shared/guide/tips";

/** The loft's day on which a tip was last put away. */
const lastTipDay = keeperSignal(Number.NEGATIVE_INFINITY);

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
  const quietFor = isGuided(state) || state.stray ? 0 : state.loft.day - lastTipDay.value;
  return unseen.find(
    (tip) => quietFor >= (tip.quietDays ?? 0) && suitsPage(tip) && tip.matters(state),
  );
}

/** Marks them as seen. Each is tried once, so that a refusal makes no loop. */
export function useForestalledTips(state: State): void {
  const forestalled = unseenTips(state).find((tip) => isForestalled(tip, state));
  const [tried] = useState(new Set<TipId>());
  useLayoutEffect(() => {
    if (forestalled && !tried.has(forestalled.id)) {
      tried.add(forestalled.id);
      void markSeen(forestalled.id);
    }
  }, [forestalled]);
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
    if (offer && "page" in offer) {
      openPage(offer.page, offer.part);
    } else {
      offer?.take();
    }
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
