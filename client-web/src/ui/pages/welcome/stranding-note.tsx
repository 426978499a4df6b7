import { TriangleAlert } from "lucide-preact";
import type { Player } from "../../../protocol.gen";
import { Note } from "../../kit/displays/note";

/** Before another login takes the place of a guest's. */
export function StrandingNote({ guest }: { guest: Player }) {
  return (
    <Note Icon={TriangleAlert} tone="bad">
      This browser holds the only key to the loft of <b>{guest.name}</b>. Claim that loft first, or
      you will never see its birds again.
    </Note>
  );
}
