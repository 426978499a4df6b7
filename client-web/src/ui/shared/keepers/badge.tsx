import type { Id } from "../../../protocol.gen";
import { GOLDEN_ANGLE } from "../map/geometry";

/** A keeper's initial, on a colour of their own. */
export function KeeperBadge({ id, name, online }: { id: Id; name: string; online?: boolean }) {
  const [initial] = name.toUpperCase();
  return (
    <span
      class={`keeper-badge ${online ? "online" : ""}`}
      style={{ "--hue": (Number(id) * GOLDEN_ANGLE) % 360 }}
      aria-hidden
    >
      <span>{initial}</span>
    </span>
  );
}
