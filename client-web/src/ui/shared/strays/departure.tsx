import type { State, Stray } from "../../../protocol.gen";
import { Countdown } from "../../kit/displays/countdown";
import { waitsForPerch } from "./stray";

export function Departure({ stray, state }: { stray: Stray; state: State }) {
  if (waitsForPerch(stray, state)) {
    return <span class="spare">Waits for a perch</span>;
  }
  return (
    <>
      <span class="spare">Leaves in</span>{" "}
      <Countdown dayChanges={stray.leaves_on_day - state.loft.day} />
    </>
  );
}
