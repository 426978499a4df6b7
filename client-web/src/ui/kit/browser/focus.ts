// Keeps the focus in the game. When its control goes, a browser drops it on the body, which sends a
// keyboard back to the top of the page and tells a screen reader nothing.

/** The parts of a panel that can stand in for a control of theirs. */
const SURROUNDINGS = ":is(main, dialog) :is(li, section, footer)";

interface Whereabouts {
  /** From the innermost. */
  surroundings: HTMLElement[];
  /** The name of its row of segments. A page's parts each draw their own row of the same tabs. */
  segments?: string | null;
}

function isShown(element: Element): boolean {
  return element.getClientRects().length > 0;
}

function whereaboutsOf(control: Element): Whereabouts {
  const surroundings = [...document.querySelectorAll<HTMLElement>(SURROUNDINGS)]
    .filter((part) => part !== control && part.contains(control))
    .reverse();
  return {
    surroundings,
    segments: control.closest("[role=radiogroup]")?.getAttribute("aria-label"),
  };
}

function chosenSegment(name: Whereabouts["segments"]): HTMLElement | null | undefined {
  const rows = [...document.querySelectorAll("[role=radiogroup]")];
  const row = rows.find((other) => other.getAttribute("aria-label") === name);
  return row?.querySelector<HTMLElement>(":checked:enabled");
}

/** The title of the topmost dialog, or else of the sheet. */
function title(): HTMLElement | undefined {
  const titles = (panel: string) => document.querySelectorAll<HTMLElement>(`${panel} > header h2`);
  return [...titles("main"), ...titles("dialog[open]")].at(-1);
}

function standIn({ surroundings, segments }: Whereabouts): HTMLElement | undefined {
  const segment = chosenSegment(segments);
  if (segment) {
    return segment;
  }
  const part = surroundings.find(isShown);
  if (part) {
    part.tabIndex = -1;
  }
  return part ?? title();
}

export function keepFocus(panels: HTMLElement): void {
  let holder: Element | undefined;
  let whereabouts: Whereabouts = { surroundings: [] };

  function rescue(): void {
    const isAdrift = [document.body, holder].includes(document.activeElement ?? document.body);
    if (holder && isAdrift && !isShown(holder)) {
      // Kept, since the stand-in may itself be holding the place of a panel that is being fetched.
      const { segments } = whereabouts;
      standIn(whereabouts)?.focus({ preventScroll: true });
      whereabouts.segments = segments;
    }
  }

  panels.addEventListener("focusin", ({ target }) => {
    holder = target as Element;
    whereabouts = whereaboutsOf(holder);
  });
  new MutationObserver(rescue).observe(panels, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "class"],
  });
  // Until a key is pressed, nobody needs to see that a title has the focus.
  addEventListener("keydown", () => panels.classList.add("keyed"), { once: true, capture: true });
}
