// The bar of pages. Places that do not fit, or that a newcomer has no need of, wait behind "More".

import { useSignal } from "@preact/signals";
import { Ellipsis } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { State } from "../../../protocol.gen";
import { useShortcut } from "../../kit/browser/shortcut";
import { unfoldSheet } from "../../kit/panels/sheet-height";
import { type Labelled, PAGES } from "../../pages";
import { openPage, type Page, PETS_BY_PAGE, page } from "../../route";
import { isGuided, isPointedAt } from "../../shared/guide/steps";
import { goToStray } from "../../shared/strays/outcome";
import { PageBadge } from "./page-badge";
import { PageMenu } from "./page-menu";

const LEAST_PLACE_PIXELS = 55;

/** All that the guide needs. */
const FIRST_PAGES: Page[] = ["loft", "outside", "shop"];

/** One page, or a group of them. */
interface BarPlace extends Labelled {
  pages: Page[];
}

const LISTED_PAGES = (Object.keys(PAGES) as Page[]).filter((to) => !PAGES[to].unlisted);

const headOf = (to: Page): Labelled => PAGES[to].group ?? PAGES[to];

const PLACES: BarPlace[] = [...new Set(LISTED_PAGES.map(headOf))].map((head) => ({
  label: head.label,
  Icon: head.Icon,
  pages: LISTED_PAGES.filter((to) => headOf(to) === head),
}));

function PageLink({ to }: { to: Page }) {
  const { label, Icon, key } = PAGES[to];

  function open(): void {
    openPage(to);
    unfoldSheet();
  }

  useShortcut(key, open);
  return (
    <a
      href={`#/${to}`}
      title={key ? `${label} (${key})` : label}
      aria-current={page.value === to ? "page" : undefined}
      aria-keyshortcuts={key}
      data-pointed={isPointedAt(to) || undefined}
      onClick={unfoldSheet}
    >
      <Icon aria-hidden />
      {label}
      <PageBadge at={[to]} />
    </a>
  );
}

function linksTo(pages: Page[]) {
  return pages.map((to) => <PageLink key={to} to={to} />);
}

function Place({ place }: { place: BarPlace }) {
  const links = linksTo(place.pages);
  return links.length > 1 ? <PageMenu {...place}>{links}</PageMenu> : links;
}

function More({ places }: { places: BarPlace[] }) {
  return (
    <PageMenu label="More" Icon={Ellipsis} pages={places.flatMap(({ pages }) => pages)}>
      {places.map(({ label, pages }) => (
        <div key={label} class="menu-row">
          <small>{pages.length > 1 && label}</small>
          {linksTo(pages)}
        </div>
      ))}
    </PageMenu>
  );
}

function isNeededWhileGuided(to: Page, state: State): boolean {
  const species = PETS_BY_PAGE[to];
  return FIRST_PAGES.includes(to) || Boolean(species && state[species]);
}

function placesInBar(state: State, roomFor: number): BarPlace[] {
  const wanted = PLACES.filter(
    ({ pages }) => !isGuided(state) || pages.some((to) => isNeededWhileGuided(to, state)),
  );
  const needsMore = wanted.length < PLACES.length || wanted.length > roomFor;
  // "More" takes one of the places itself.
  return needsMore ? wanted.slice(0, roomFor - 1) : wanted;
}

export function Navigation({ state }: { state: State }) {
  const room = useRef<HTMLDivElement>(null);
  const roomFor = useSignal(PLACES.length);

  useLayoutEffect(() => {
    const element = room.current as HTMLElement;
    const measure = () => {
      roomFor.value = Math.max(Math.floor(element.clientWidth / LEAST_PLACE_PIXELS), 2);
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [roomFor]);

  useShortcut("T", goToStray);
  const inBar = placesInBar(state, roomFor.value);
  const behindMore = PLACES.filter((place) => !inBar.includes(place));
  return (
    <div ref={room} class="navigation-room">
      <nav class="navigation" aria-label="Places">
        {inBar.map((place) => (
          <Place key={place.label} place={place} />
        ))}
        {behindMore.length > 0 && <More places={behindMore} />}
      </nav>
    </div>
  );
}
