import type { Trace } from "../../../../protocol.gen";
import type { Plot } from "../../../kit/charts/plot";
import { measure } from "../../../text/measure";

export function timeAxis({ samples, interval_ms }: Trace): Plot["x"] {
  return {
    title: "Seconds",
    values: samples.map((_, i) => (i * interval_ms) / 1000),
    reading: (seconds) => measure(seconds, "s", 2),
  };
}
