// One picture of the studbook: a portrait for what has been owned, and a silhouette for the rest.

import type { ComponentChildren } from "preact";
import type { Appearance } from "../../scene/birds/figure";
import { Portrait } from "../birds/portrait";
import { Dialog } from "../kit/dialog";
import { useToggle } from "../kit/toggle";

interface PlateProps {
  name: string;
  bird: Appearance;
  owned: boolean;
  /** A word or two under the name. */
  caption: ComponentChildren;
  /** What a click opens. */
  children: ComponentChildren;
}

export function Plate({ name, bird, owned, caption, children }: PlateProps) {
  const [isOpen, toggle] = useToggle();
  const look = owned ? "owned" : "silhouette";

  return (
    <li>
      <button type="button" class={`plate ${look}`} onClick={toggle}>
        <Portrait of={bird} size="medium" />
        <b>{name}</b>
        <small>{caption}</small>
        <span class="unseen">{owned ? "owned" : "not yet owned"}</span>
      </button>
      {isOpen && (
        <Dialog title={name} onClose={toggle}>
          <div class={`plate-picture ${look}`}>
            <Portrait of={bird} size="large" />
          </div>
          {children}
        </Dialog>
      )}
    </li>
  );
}
