// The flat macaw's scream at the hawk.

import { useEffect, useState } from "preact/hooks";
import { MACAW_SCREAM_SECONDS } from "../../../state/hawk";
import { shownEvents } from "../../../state/visit";
import { At, Thing } from "./things";

/** True for a few seconds after a hawk has come to the loft on show. */
export function useHawkAlarm(): boolean {
  const [hawk, setHawk] = useState<object>();
  useEffect(() => shownEvents.listen((event) => event.kind === "hawk" && setHawk(event)), []);
  useEffect(() => {
    const timer = hawk && setTimeout(() => setHawk(undefined), MACAW_SCREAM_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [hawk]);
  return hawk !== undefined;
}

/** A balloon, whose tail is at the point. */
export function Scream({ x, y }: { x: number; y: number }) {
  return (
    <Thing name="scream">
      <At x={x} y={y}>
        <path
          d="M0 0l10-16-10-6 10-8-4-14 16 4 8-14 12 10 14-10 6 14 18-2-6 14 12 10-14 6 2 14-18-6-12 10-10-10z"
          fill="var(--paper)"
          stroke="var(--tile)"
          stroke-width="2"
        />
        <text
          x="43"
          y="-20"
          text-anchor="middle"
          font-size="18"
          font-weight="900"
          fill="var(--tile)"
        >
          RAAH!
        </text>
      </At>
    </Thing>
  );
}
