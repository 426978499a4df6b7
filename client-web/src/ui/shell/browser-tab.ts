// The browser's tab names the screen. While a stray waits it says so, for a player who is looking
// elsewhere: in its title, on its icon, and on the installed app's badge.

import { computed, effect } from "@preact/signals";
import icon from "../../icon.svg" with { type: "text" };
import { realmName } from "../../net/profile";
import { secondsUntilDayChanges } from "../../state/clock";
import { game } from "../../state/game";
import { isOwnLost } from "../../state/stray";
import { atTrap, selectedBird } from "../../state/view";
import { visited } from "../../state/visit";
import { PAGES } from "../pages";
import { bench, page, part, pedigreeOf } from "../route";
import { entryOf, firstPart } from "../route/map";
import { waitsForPerch } from "../shared/strays/stray";
import { isolated, minutesAndSeconds } from "../text/wording";

const DOT = '<circle cx="15" cy="15" r="13" fill="#d8321c" stroke="#fff" stroke-width="4"/>';
const DOTTED_ICON = `data:image/svg+xml,${encodeURIComponent(icon.replace("</svg>", `${DOT}</svg>`))}`;

const strayWaits = computed(() => game.value?.stray !== undefined);

function pageName(): string {
  const { label } = PAGES[page.value];
  const partLabel = entryOf(page.value).parts[part.value]?.label;
  return partLabel && part.value !== firstPart(page.value) ? `${partLabel} · ${label}` : label;
}

function screenName(): string {
  const bird = selectedBird.value && game.value?.birds[selectedBird.value];
  if (pedigreeOf.value) {
    return "Pedigree";
  }
  if (bird) {
    return isolated(bird.name);
  }
  if (atTrap.value) {
    return "The Trap";
  }
  if (bench.value) {
    return "Lab";
  }
  if (visited.value) {
    return `${isolated(visited.value.state.keeper.name)}'s loft`;
  }
  return pageName();
}

function strayCall(): string | undefined {
  if (!game.value?.stray) {
    return undefined;
  }
  const { stray, loft } = game.value;
  const call = isOwnLost(stray) ? `${isolated(stray.name)} is back!` : "A stray!";
  const timeLeft = minutesAndSeconds(secondsUntilDayChanges(stray.leaves_on_day - loft.day));
  return waitsForPerch(stray, game.value) ? call : `${timeLeft} ${call}`;
}

function writeTitle(): void {
  const parts = [strayCall(), game.value && screenName(), realmName.value];
  document.title = parts.filter(Boolean).join(" · ");
}

/** Returns the way to stop. */
function callAttention(): () => void {
  const link = document.querySelector("link[rel=icon]") as HTMLLinkElement;
  const plainIcon = link.href;
  const countdown = setInterval(writeTitle, 1000);
  link.href = DOTTED_ICON;
  return () => {
    clearInterval(countdown);
    link.href = plainIcon;
  };
}

export function followTab(): void {
  effect(writeTitle);
  effect(() => (strayWaits.value ? callAttention() : undefined));
  // A count of 0 clears the badge, also one that an earlier visit left.
  strayWaits.subscribe((waits) => navigator.setAppBadge?.(Number(waits)).catch(console.warn));
}
