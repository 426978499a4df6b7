// One picture of the studbook: a portrait for what has been owned, and a silhouette for the rest.

import type { ComponentChildren } from "preact";
import type { Appearance } from "../../../scene/birds/figure";
import { Dialog } from "../../kit/panels/dialog";
import { closeDetail, openPlate, plate } from "../../route";
import { Portrait } from "../../shared/portraits/portrait";

interface PlateProps {
  /** Of the breed or the colour, for the address. */
  id: string;
  name: string;
  bird: Appearance;
  owned: boolean;
  /** A word or two under the name. */
  caption: ComponentChildren;
  /** What a click opens. */
  children: ComponentChildren;
}

export function Plate({ id, name, bird, owned, caption, children }: PlateProps) {
  const look = owned ? "owned" : "silhouette";

  return (
    <li>
      <button type="button" class={`plate ${look}`} onClick={() => openPlate(id)}>
        <Portrait of={bird} size="medium" />
        <b>{name}</b>
        <small>{caption}</small>
        <span class="unseen">{owned ? "owned" : "not yet owned"}</span>
      </button>
      {plate.value === id && (
        <Dialog outlastsBack title={name} onClose={closeDetail}>
          <div class={`plate-picture ${look}`}>
            <Portrait of={bird} size="large" />
          </div>
          {children}
        </Dialog>
      )}
    </li>
  );
}
