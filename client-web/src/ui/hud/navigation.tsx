import { unfoldSheet } from "../kit/sheet";
import { useShortcut } from "../kit/shortcut";
import { PAGES } from "../pages";
import { openPage, openTrap, type Page, page } from "../route";

function PageLink({ to, shortcut }: { to: Page; shortcut: string }) {
  const { label, Icon } = PAGES[to];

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
