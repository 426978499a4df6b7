// Reloads a page that the server's upgrade has outdated, once that costs the player nothing.

import { effect } from "@preact/signals";
import { Sparkles } from "lucide-preact";
import { receivedHandover, saveHandover } from "../../../net/handover";
import { isPosting } from "../../../net/http";
import { packOutbox, unpackOutbox } from "../../../net/outbox";
import { connectionStatus } from "../../../net/socket";
import { showToast } from "../displays/toasts";
import { showRefusal } from "./act";

const RETRY_MS = 500;

/** The forms that have been typed in since they were last submitted. */
const drafts = new WeakSet<HTMLFormElement>();

/** An upgrade loaded this page, and it has yet to connect. Another reload could be a loop. */
let isJustUpgraded = receivedHandover !== undefined;

function hasDraft(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>(
    "input:is([type=text], [type=password], [type=number]), textarea",
  );
  return [...fields].some(({ form, value }) => form && drafts.has(form) && value !== "");
}

function watchDrafts(): void {
  addEventListener("input", ({ target }) => {
    const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (isField && target.form) {
      drafts.add(target.form);
    }
  });
  addEventListener("submit", ({ target }) => drafts.delete(target as HTMLFormElement));
}

export function reloadNow(): void {
  // The page takes commands until the next one has arrived, so it packs at the last moment.
  addEventListener("pagehide", () => saveHandover(packOutbox()), { once: true });
  location.reload();
}

/** It waits for good where no handover can be stored. Returns the way to call it off. */
function reloadWhenFree(): () => void {
  const timer = setInterval(() => {
    if (!hasDraft() && !isPosting() && saveHandover(packOutbox())) {
      clearInterval(timer);
      reloadNow();
    }
  }, RETRY_MS);
  return () => clearInterval(timer);
}

export function followUpgrades(): void {
  watchDrafts();
  unpackOutbox(showRefusal);
  connectionStatus.subscribe((now) => {
    if (now === "live" && isJustUpgraded) {
      isJustUpgraded = false;
      showToast({ Icon: Sparkles, tone: "good", text: "Loftkeeper has been updated." }, "upgrade");
    }
  });
  effect(() =>
    connectionStatus.value === "outdated" && !isJustUpgraded ? reloadWhenFree() : undefined,
  );
}
