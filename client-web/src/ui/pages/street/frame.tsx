import type { ComponentChildren } from "preact";
import type { Roof, State, StreetPage } from "../../../protocol.gen";
import { Tabs } from "../../kit/controls/tabs";
import { Sheet } from "../../kit/panels/sheet";
import { part } from "../../route";
import { TrainingPaused } from "../../shared/loft/training-paused";

/** The page of a keeper who has a roof. */
export type OwnStreet = StreetPage &
  Required<Pick<StreetPage, "street" | "own_roof" | "next" | "fixtures" | "kit" | "latest">>;

export interface PartProps {
  street: OwnStreet;
  state: State;
}

export function isOnStreet(page: StreetPage): page is OwnStreet {
  return page.street !== undefined;
}

export function roofOf(street: OwnStreet, roof: number): Roof {
  return street.roofs[roof] as Roof;
}

interface FrameProps extends PartProps {
  /** Stays in view under the tabs. */
  pinned?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The sheet that each tab of the street shows in. */
export function StreetFrame({ street, state, pinned, ...rest }: FrameProps) {
  return (
    <Sheet
      title={street.street.name}
      roomy
      aside={<TrainingPaused state={state} />}
      scrollKey={part.value}
      pinned={
        <div class="stack tabbed">
          <Tabs label="Part of the street" />
          {pinned}
        </div>
      }
      {...rest}
    />
  );
}
