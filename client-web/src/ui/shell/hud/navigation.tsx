// The bar of pages. Those that do not fit, or that a newcomer has no need of, wait behind "More".

import { useSignal } from "@preact/signals";
import { Ellipsis } from "lucide-preact";
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pet, Species, State } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { useShortcut } from "../../kit/browser/shortcut";
import { unfoldSheet } from "../../kit/panels/sheet-height";
import { GROUPS, OVERFLOW, PAGES } from "../../pages";
import { openPage, type Page, PETS_BY_PAGE, page } from "../../route";
import { isGuided, isPointedAt } from "../../shared/guide/steps";
import { goToStray } from "../../shared/strays/outcome";
import { counted, isolated } from "../../text/wording";

const LEAST_LINK_PIXELS = 55;
const MOST_COUNTED = 9;
const DIGIT_KEYS = "1234567890";

const ALL_PAGES = Object.values(GROUPS).flat();

/** All that the guide needs. Until its end the other pages wait behind "More". */
const FIRST_PAGES: Page[] = ["loft", "outside", "shop"];

/** The page's pet as it was last seen, unless it is in view. */
function petOutOfView(at: Page): Pet | [] {
  const species = PETS_BY_PAGE[at];
  return (species && page.value !== at && game.value?.[species]) || [];
}

function Wanted({ at }: { at: Page[] }) {
  const pets = at.flatMap(petOutOfView);
  const suffering = pets.find(({ distress }) => distress);
  if (suffering) {
    const label = `${isolated(suffering.name)} is ${suffering.distress}`;
    return (
      <span class="distress" role="img" aria-label={label} title={label}>
        !
      </span>
    );
  }
  const unread = at.includes("town") && game.value?.loft.unread_mail;
  if (unread) {
    return (
      <span class="unread" role="img" aria-label={counted(unread, "unread letter")}>
        {unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}
      </span>
    );
  }
  if (!pets.some(({ wants }) => wants.length > 0)) {
    return null;
  }
  return <span class="wanted" role="img" aria-label="Your pet wants something" />;
}

function PageLink({ to }: { to: Page }) {
  const { label, Icon } = PAGES[to];
  const shortcut = DIGIT_KEYS[ALL_PAGES.indexOf(to)];

  function open(): void {
    openPage(to);
    unfoldSheet();
  }

  useShortcut(shortcut, open);
  return (
    <a
      href={`#/${to}`}
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-current={page.value === to ? "page" : undefined}
      aria-keyshortcuts={shortcut}
      data-pointed={isPointedAt(to) || undefined}
      onClick={unfoldSheet}
    >
      <Icon aria-hidden />
      {label}
      <Wanted at={[to]} />
    </a>
  );
}

/** These pages by their groups, in the bar's order. */
function grouped(pages: Page[]): [string, Page[]][] {
  return Object.entries(GROUPS)
    .map(([name, group]): [string, Page[]] => [name, group.filter((to) => pages.includes(to))])
    .filter(([, group]) => group.length > 0);
}

function Links({ pages }: { pages: Page[] }) {
  return (
    <>
      {pages.map((to) => (
        <PageLink key={to} to={to} />
      ))}
    </>
  );
}

function More({ pages }: { pages: Page[] }) {
  const more = useRef<HTMLDivElement>(null);
  const open = useSignal(false);

  useLayoutEffect(() => {
    function closeOnOtherClicks({ target }: MouseEvent): void {
      if (!more.current?.firstElementChild?.contains(target as Node)) {
        open.value = false;
      }
    }
    function closeWhenLeft({ target }: FocusEvent): void {
      if (!more.current?.contains(target as Node)) {
        open.value = false;
      }
    }
    // Escape goes no further, or it would close the open card as well.
    function closeOnEscape(event: KeyboardEvent): void {
      if (open.value && event.key === "Escape") {
        event.stopPropagation();
        more.current?.querySelector("button")?.focus();
        open.value = false;
      }
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("click", closeOnOtherClicks, { signal });
    addEventListener("focusin", closeWhenLeft, { signal });
    addEventListener("keydown", closeOnEscape, { signal, capture: true });
    return () => listening.abort();
  }, [open]);

  function toggle(): void {
    open.value = !open.value;
  }

  return (
    <div ref={more} class="more">
      <button type="button" aria-expanded={open.value} onClick={toggle}>
        <Ellipsis aria-hidden />
        More
        <Wanted at={pages} />
      </button>
      <div class="more-pages" hidden={!open.value}>
        {grouped(pages).map(([name, group]) => (
          <div key={name}>
            <small>{name}</small>
            <Links pages={group} />
          </div>
        ))}
      </div>
    </div>
  );
}

function pagesBehindMore(state: State, places: number): Page[] {
  const pets = ALL_PAGES.filter((to) => PETS_BY_PAGE[to]);
  const adopted = pets.filter((to) => state[PETS_BY_PAGE[to] as Species]);
  const wanted = isGuided(state) ? [...FIRST_PAGES, ...adopted] : ALL_PAGES;
  if (wanted.length === ALL_PAGES.length && places >= wanted.length) {
    return [];
  }
  const unwanted = ALL_PAGES.filter((to) => !wanted.includes(to));
  const firstToGo = [...new Set([...unwanted, ...OVERFLOW])];
  // "More" takes one of the places itself.
  return firstToGo.slice(0, Math.max(unwanted.length, ALL_PAGES.length - places + 1));
}

export function Navigation({ state }: { state: State }) {
  const room = useRef<HTMLDivElement>(null);
  const places = useSignal(ALL_PAGES.length);

  useLayoutEffect(() => {
    const element = room.current as HTMLElement;
    const measure = () => {
      places.value = Math.max(Math.floor(element.clientWidth / LEAST_LINK_PIXELS), 2);
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [places]);

  useShortcut("T", goToStray);
  const behindMore = pagesBehindMore(state, places.value);
  const inBar = ALL_PAGES.filter((to) => !behindMore.includes(to));
  return (
    <div ref={room} class="navigation-room">
      <nav class="navigation" aria-label="Places">
        {grouped(inBar).map(([name, group], index) => (
          <Fragment key={name}>
            {index > 0 && <span class="group-line" />}
            <Links pages={group} />
          </Fragment>
        ))}
        {behindMore.length > 0 && <More pages={behindMore} />}
      </nav>
    </div>
  );
}
