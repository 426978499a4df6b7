import { computed } from "@preact/signals";
import { ask } from "../../../net/outbox";
import { connectionStatus } from "../../../net/socket";
import { game } from "../../../state/game";
import { drawnBirds } from "../../../state/street/drawn-birds";

/** Changes whenever a drawn bird comes or is caught. It is empty for a loft that has none. */
const present = computed(() => {
  const { loft, attempt } = game.value ?? {};
  const marks = [
    loft?.drawn_bird,
    attempt?.drawn && attempt.bird,
    loft?.holds_caught_bird && `ring ${loft.rings}`,
  ];
  return connectionStatus.value === "live" ? marks.filter(Boolean).join() : "";
});

async function readDrawnBirds(): Promise<void> {
  drawnBirds.value = (await ask({ type: "drawn.read" })).drawn;
}

/** A query that a lost connection takes with it is asked again on the next. */
export function followDrawnBirds(): void {
  present.subscribe((marks) => marks && readDrawnBirds().catch(console.warn));
}
