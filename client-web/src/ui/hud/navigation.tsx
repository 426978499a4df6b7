import { useComputed } from "@preact/signals";
import { game } from "../../state/game";
import { unfoldSheet } from "../kit/sheet";
import { useShortcut } from "../kit/shortcut";
import { PAGES } from "../pages";
import { openPage, openTrap, type Page, page, RESIDENTS } from "../route";

/** Whether the page's pet wanted something when it was last seen. */
function isWanted(at: Page): boolean {
  const species = RESIDENTS[at];
  return species !== undefined && page.value !== at && !!game.value?.[species]?.wants.length;
}

function PageLink({ to, shortcut }: { to: Page; shortcut: string }) {
  const { label, Icon } = PAGES[to];
  const wanted = useComputed(() => isWanted(to));

  function open(): void {
    openPage(to);
    unfoldSheet();
  }

  useShortcut(shortcut, open);
  return (
    <a
      href={`#/${to}`}
      title={`${label} (${shortcut})`}
      aria-current={page.value === to ? "page" : undefined}
      aria-keyshortcuts={shortcut}
      onClick={unfoldSheet}
    >
      <Icon aria-hidden />
      {label}
      {wanted.value && <span class="wanted" role="img" aria-label="Your pet wants something" />}
    </a>
  );
}

export function Navigation() {
  useShortcut("T", openTrap);
  return (
    <nav class="navigation" aria-label="Places">
      {(Object.keys(PAGES) as Page[]).map((to, index) => (
        <PageLink key={to} to={to} shortcut={String(index + 1)} />
      ))}
    </nav>
  );
}
