import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { guardKey } from "../browser/double-press";
import { ConnectionNotice } from "../connection/notice";
import { Button } from "../controls/button";
import { Scroller } from "../displays/scroller";
import { NewsInDialog } from "../displays/toasts";

interface DialogProps {
  title: ComponentChildren;
  /** Asked for by Escape or the cross. The dialog is open for as long as it is rendered. */
  onClose: () => unknown;
  /** A class, for a dialog with a size and style of its own. */
  kind?: string;
  /** Back does not close it, unless by taking it out of the address. */
  outlastsBack?: boolean;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, kind = "", outlastsBack, footer, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    guardKey();
    return () => element.close();
  }, []);

  useLayoutEffect(() => {
    if (!outlastsBack) {
      addEventListener("popstate", onClose);
    }
    return () => removeEventListener("popstate", onClose);
  }, [outlastsBack, onClose]);

  function cancel(event: Event): void {
    event.preventDefault();
    onClose();
  }

  return (
    <dialog ref={dialog} class={`dialog ${kind}`} aria-labelledby={titleId} onCancel={cancel}>
      <header>
        <h2 id={titleId} tabIndex={-1} autofocus>
          {title}
        </h2>
        <Button look="quiet" Icon={X} label="Close" onPress={onClose} />
      </header>
      <ConnectionNotice />
      <Scroller class="sheet-body">{children}</Scroller>
      {footer && <footer>{footer}</footer>}
      <NewsInDialog />
    </dialog>
  );
}
