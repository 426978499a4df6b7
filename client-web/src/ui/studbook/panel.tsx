import type { State } from "../../protocol.gen";
import { Sheet } from "../kit/sheet";

export function StudbookPanel({ state }: { state: State }) {
  return <Sheet title="Studbook">Day {state.loft.day}</Sheet>;
}
