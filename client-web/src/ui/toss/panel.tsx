import type { State } from "../../protocol.gen";
import { Sheet } from "../kit/sheet";

export function TossPanel({ state }: { state: State }) {
  return <Sheet title="Toss">Day {state.loft.day}</Sheet>;
}
