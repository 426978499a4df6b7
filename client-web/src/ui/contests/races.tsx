import { Sheet } from "../kit/sheet";

export function RacesPanel() {
  return (
    <Sheet title="Races">
      <p class="empty">Not open yet.</p>
    </Sheet>
  );
}
