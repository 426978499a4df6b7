import type { Call } from "../../../protocol.gen";
import { CALLS } from "../../text/street";

export function CallName({ call }: { call: Call }) {
  const { label, Icon } = CALLS[call];
  return (
    <span class={`call ${call}`}>
      <Icon aria-hidden />
      {label}
    </span>
  );
}
