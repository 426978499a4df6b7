// The bar of pages. Those that do not fit in it wait behind "More".

import { useSignal } from "@preact/signals";
import { Ellipsis } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { game } from "../../state/game";
import { unfoldSheet } from "../kit/sheet";
import { useShortcut } from "../kit/shortcut";
import { OVERFLOW, PAGES } from "../pages";
import { openPage, openTrap, type Page, page, RESIDENTS } from "../route";
import { counted } from "../wording";

const LEAST_LINK_PIXELS = 54;
const MOST_COUNTED = 9;
const DIGIT_KEYS = "1234567890";

/** A visit is reached by a keeper's name. */
const ALL_PAGES: Page[] = (Object.keys(PAGES) as Page[]).filter((name) => name !== "visit");

/** Whether the page's pet wanted something when it was last seen. */
function isWanted(at: Page): boolean {
  const species = RESIDENTS[at];
  return species !== undefined && page.value !== at && !!game.value?.[species]?.wants.length;
}

function Wanted({ at }: { at: Page[] }) {
  const unread = at.includes("town") && game.value?.loft.unread_mail;
  if (unread) {
    return (
      <span class="unread" role="img" aria-label={counted(unread, "unread letter")}>
        {unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}
      </span>
    );
  }
  if (!at.some(isWanted)) {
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
      onClick={unfoldSheet}
    >
      <Icon aria-hidden />
      {label}
      <Wanted at={[to]} />
    </a>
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
    addEventListener("click", closeOnOtherClicks);
    return () => removeEventListener("click", closeOnOtherClicks);
  }, [open]);

  function toggle(): void {
    open.value = !open.value;
  }

  useShortcut(open.value ? "Escape" : undefined, toggle);
  return (
    <div ref={more} class="more">
      <button type="button" aria-expanded={open.value} onClick={toggle}>
        <Ellipsis aria-hidden />
        More
        <Wanted at={pages} />
      </button>
      <div class="more-pages" hidden={!open.value}>
        {pages.map((to) => (
          <PageLink key={to} to={to} />
        ))}
      </div>
    </div>
  );
}

export function Navigation() {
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

  useShortcut("T", openTrap);
  const excess = ALL_PAGES.length - places.value;
  const behindMore = excess > 0 ? OVERFLOW.slice(0, excess + 1) : [];
  return (
    <div ref={room} class="navigation-room">
      <nav class="navigation" aria-label="Places">
        {ALL_PAGES.filter((to) => !behindMore.includes(to)).map((to) => (
          <PageLink key={to} to={to} />
        ))}
        {excess > 0 && <More pages={ALL_PAGES.filter((to) => behindMore.includes(to))} />}
      </nav>
    </div>
  );
}
