// The street's page: the way onto one, and then its tabs.

import type { State } from "../../../protocol.gen";
import { street } from "../../../state/street";
import { QueryStatus } from "../../kit/displays/query-status";
import { Sheet } from "../../kit/panels/sheet";
import { partOf } from "../../route";
import { streetError } from "../../shared/street/reading";
import { StreetChat } from "./chat";
import { isOnStreet } from "./frame";
import { Joining } from "./joining";
import { Kit } from "./kit";
import { MixSheet } from "./mix-sheet";
import { Mixes } from "./mixes";
import { NeighbourSheet } from "./neighbour";
import { Rings } from "./rings";
import { Table } from "./table";

const PARTS = {
  mixes: Mixes,
  kit: Kit,
  table: Table,
  rings: Rings,
  chat: StreetChat,
  neighbour: NeighbourSheet,
};

export function StreetPanel({ state }: { state: State }) {
  const part = partOf("street");
  const known = street.value;
  if (part === "mix") {
    return <MixSheet />;
  }
  if (!known) {
    return (
      <Sheet title="Street" roomy>
        <QueryStatus error={streetError.value} />
      </Sheet>
    );
  }
  if (!isOnStreet(known)) {
    return <Joining street={known} state={state} />;
  }
  const Part = PARTS[part];
  return <Part street={known} state={state} />;
}
