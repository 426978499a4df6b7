// The Races page, whose parts are the divisions' and the Derby's.

import type { State } from "../../../../protocol.gen";
import { openHeat, partOf } from "../../../route";
import { RacesPanel } from "../race/panel";
import { DerbyPanel } from "./panel";
import { PlacingsPanel } from "./placings";
import { RollPanel } from "./roll";

export function RacesPage({ state }: { state: State }) {
  switch (openHeat.value ? "enter" : partOf("races")) {
    case "derby":
      return <DerbyPanel state={state} />;
    case "roll":
      return <RollPanel />;
    case "placings":
      return <PlacingsPanel />;
    default:
      return <RacesPanel state={state} />;
  }
}
