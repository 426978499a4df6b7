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
  /** What the picture tells the eye, if not whether it is owned. */
  meaning?: string;
  /** A class, for a plate that stands out. */
  kind?: string;
  /** A word or two under the name. */
  caption: ComponentChildren;
  /** What a click opens. */
  children: ComponentChildren;
}

export function Plate(props: PlateProps) {
  const { id, name, bird, owned, kind = "", caption, children } = props;
  const { meaning = owned ? "owned" : "not yet owned" } = props;
  const look = owned ? "owned" : "silhouette";

  return (
    <li>
      <button type="button" class={`plate ${look} ${kind}`} onClick={() => openPlate(id)}>
        <Portrait of={bird} size="medium" />
        <b>{name}</b>
        <small>{caption}</small>
        <span class="unseen">{meaning}</span>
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
