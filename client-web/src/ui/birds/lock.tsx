import { Lock, LockOpen } from "lucide-preact";
import { act } from "../act";
import { Button } from "../kit/button";
import { idsOf, type OwnBird } from "./roster";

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
