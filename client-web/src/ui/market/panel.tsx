import { Sheet } from "../kit/sheet";

export function MarketPanel() {
  return (
    <Sheet title="Market">
      <p class="empty">Not open yet.</p>
    </Sheet>
  );
}
