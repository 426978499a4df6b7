// An away report can come unasked, and it covers the page. News that is under a second old at a
// reload or a restart comes back as one, and on a fast clock the restart itself takes days.

const TITLE = "While you were away";

/** The words of the reports that stay open, for each value of `openBrowser`'s `awayReports`. */
const WORDS_OF_THE_KEPT = { none: undefined, absences: "went by", all: TITLE };

/** Runs in the page, so a report is gone before any click, key or measurement can meet it. */
function closeAsTheyOpen({ title, wordsOfTheKept }) {
  const observer = new MutationObserver(() => {
    for (const dialog of document.querySelectorAll("dialog[open]")) {
      const isKept = wordsOfTheKept && dialog.textContent.includes(wordsOfTheKept);
      if (dialog.querySelector("h2")?.textContent === title && !isKept) {
        dialog.dispatchEvent(new Event("cancel"));
      }
    }
  });
  observer.observe(document, { childList: true, characterData: true, subtree: true });
}

/** Every page of the context closes its reports as Escape would, but for the `kept` kind. */
export function closeAwayReports(context, kept) {
  const wordsOfTheKept = WORDS_OF_THE_KEPT[kept];
  return context.addInitScript(closeAsTheyOpen, { title: TITLE, wordsOfTheKept });
}

export function awayReport(page) {
  return page.getByRole("dialog", { name: TITLE });
}
