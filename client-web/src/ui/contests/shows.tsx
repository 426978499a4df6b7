import { Sheet } from "../kit/sheet";

export function ShowsPanel() {
  return (
    <Sheet title="Shows">
      <p class="empty">Not open yet.</p>
    </Sheet>
  );
}
