// What the Loft page's birds and nests share: the way from one to the other, and the perches.

import type { State } from "../../../protocol.gen";
import { Tabs } from "../../kit/controls/tabs";
import { ExplainedTag } from "../../kit/displays/explained";
import { isLoftFull } from "../../shared/birds/roster";

export function LoftTabs({ state }: { state: State }) {
  const nests = `${Object.keys(state.nests).length}/${state.loft.nest_boxes}`;
  return <Tabs label="Part of the loft" notes={{ nests }} />;
}

export function Perches({ state }: { state: State }) {
  return (
    <ExplainedTag
      look={isLoftFull(state) ? "tone-warn" : ""}
      explanation="That counts places held for eggs, and for lost birds that may yet walk in."
    >
      {state.loft.perches_taken} of {state.loft.perches} perches
    </ExplainedTag>
  );
}
