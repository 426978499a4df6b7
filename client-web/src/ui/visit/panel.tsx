import { Sheet } from "../kit/sheet";

export function VisitPanel() {
  return (
    <Sheet title="Visit">
      <p class="empty">Not open yet.</p>
    </Sheet>
  );
}
