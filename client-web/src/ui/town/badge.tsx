import type { Id } from "../../protocol.gen";

/** The golden angle, which keeps the hues of neighbouring ids far apart. */
const HUE_STEP = 137.5;

/** A keeper's initial, on a colour of their own. */
export function KeeperBadge({ id, name, online }: { id: Id; name: string; online?: boolean }) {
  const [initial] = name.toUpperCase();
  return (
    <span
      class={`keeper-badge ${online ? "online" : ""}`}
      style={{ "--hue": (Number(id) * HUE_STEP) % 360 }}
      aria-hidden
    >
      <span>{initial}</span>
    </span>
  );
}
