import { Lock, LockOpen } from "lucide-preact";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { idsOf, type OwnBird } from "../birds/roster";

/** Locks the birds against sale, or unlocks them if all are locked. */
export function LockButton({ birds, small }: { birds: OwnBird[]; small?: boolean }) {
  const locked = birds.length > 0 && birds.every((bird) => bird.locked);
  const toggle = () => act({ type: "bird.lock", birds: idsOf(birds), locked: !locked });
  const Icon = locked ? Lock : LockOpen;
  if (small) {
    const label = locked ? "Unlock" : "Lock against sale";
    return <Button look="quiet" Icon={Icon} label={label} lit={locked} onPress={toggle} />;
  }
  return (
    <Button Icon={Icon} blocked={birds.length === 0} onPress={toggle}>
      {locked ? "Unlock" : "Lock"}
    </Button>
  );
}
