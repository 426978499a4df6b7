import { Sheet } from "../kit/sheet";

export function TownPanel() {
  return (
    <Sheet title="Town">
      <p class="empty">Not open yet.</p>
    </Sheet>
  );
}
