import type { Species } from "../../protocol.gen";
import { Dialog } from "../kit/dialog";

export function Lab({ species, onClose }: { species: Species; onClose: () => void }) {
  return (
    <Dialog title={`The ${species} Lab`} onClose={onClose}>
      <p class="empty">One moment…</p>
    </Dialog>
  );
}
