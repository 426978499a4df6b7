// A place in the bar that holds several pages, and lists them when it is pressed.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Labelled } from "../../pages";
import { type Page, page } from "../../route";
import { isPointedAt } from "../../shared/guide/steps";
import { PageBadge } from "./page-badge";

interface PageMenuProps extends Labelled {
  pages: Page[];
  /** The links to those pages. */
  children: ComponentChildren;
}

export function PageMenu({ label, Icon, pages, children }: PageMenuProps) {
  const menu = useRef<HTMLDivElement>(null);
  const open = useSignal(false);

  useLayoutEffect(() => {
    function closeOnOtherClicks({ target }: MouseEvent): void {
      if (!menu.current?.firstElementChild?.contains(target as Node)) {
        open.value = false;
      }
    }
    function closeWhenLeft({ target }: FocusEvent): void {
      if (!menu.current?.contains(target as Node)) {
        open.value = false;
      }
    }
    // Escape goes no further, or it would close the open card as well.
    function closeOnEscape(event: KeyboardEvent): void {
      if (open.value && event.key === "Escape") {
        event.stopPropagation();
        menu.current?.querySelector("button")?.focus();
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
    <div ref={menu} class="page-menu">
      <button
        type="button"
        aria-expanded={open.value}
        aria-current={pages.includes(page.value) || undefined}
        data-pointed={pages.some(isPointedAt) || undefined}
        onClick={toggle}
      >
        <Icon aria-hidden />
        {label}
        <PageBadge at={pages} />
      </button>
      <div class="menu-pages" hidden={!open.value}>
        {children}
      </div>
    </div>
  );
}
