// The one floating panel: at the side of a wide window, and a bottom sheet on a phone.

import { ChevronDown, ChevronLeft, ChevronUp } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../controls/button";
import { Scroller } from "../displays/scroller";
import { covering } from "./covered-area";
import { SheetHandle } from "./sheet-handle";
import { sheetHeight, unfoldSheet } from "./sheet-height";

const TITLE_ID = "sheet-title";

/** Has a screen reader say the title, and the Tab key go on from there. */
export function focusSheet(): void {
  document.getElementById(TITLE_ID)?.focus({ preventScroll: true });
}

interface SheetProps {
  title: ComponentChildren;
  /** A quiet line under the title. */
  subtitle?: string;
  /** Shown beside the title. */
  aside?: ComponentChildren;
  /** On a phone, takes more of the screen from the scene. */
  roomy?: boolean;
  onBack?: () => void;
  /** Stays in view above the scrolling body. */
  pinned?: ComponentChildren;
  /** The body scrolls back to its top when this changes. */
  scrollKey?: number | string;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function Sheet(props: SheetProps) {
  const { title, subtitle, aside, roomy, onBack, pinned, scrollKey, footer, children } = props;
  const folded = sheetHeight.value === "folded";

  useLayoutEffect(unfoldSheet, []);

  return (
    <main
      ref={covering}
      class={`sheet ${roomy ? "roomy" : ""} ${sheetHeight.value}`}
      aria-labelledby={TITLE_ID}
    >
      <header>
        {onBack && (
          <Button look="quiet" Icon={ChevronLeft} label="Back" shortcut="Escape" onPress={onBack} />
        )}
        <hgroup>
          <h2 id={TITLE_ID} tabIndex={-1}>
            {title}
          </h2>
          {subtitle && <p class="soft small">{subtitle}</p>}
        </hgroup>
        {aside}
        <SheetHandle />
        <Button
          look="quiet"
          Icon={folded ? ChevronUp : ChevronDown}
          label={folded ? "Unfold the panel" : "Fold the panel away"}
          onPress={() => {
            sheetHeight.value = folded ? "normal" : "folded";
          }}
        />
      </header>
      {pinned && <div class="sheet-pinned">{pinned}</div>}
      <Scroller key={scrollKey} class="sheet-body">
        {children}
      </Scroller>
      {footer && <footer>{footer}</footer>}
    </main>
  );
}
