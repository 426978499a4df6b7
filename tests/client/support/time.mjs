// Node 18's own mock timers leave out the clocks.

/** Stops the clocks and timers for one test. Returns the way to let so many milliseconds pass. */
export function holdTime(t) {
  const timers = new Set();
  let now = 0;
  t.mock.method(Date, "now", () => now);
  t.mock.method(performance, "now", () => now);
  t.mock.method(globalThis, "clearTimeout", (timer) => timers.delete(timer));
  t.mock.method(globalThis, "setTimeout", (run, delayMs) => {
    const timer = { run, due: now + delayMs };
    timers.add(timer);
    return timer;
  });

  return (ms) => {
    const end = now + ms;
    for (;;) {
      const [next] = [...timers].sort((one, other) => one.due - other.due);
      if (!next || next.due > end) {
        break;
      }
      timers.delete(next);
      now = next.due;
      next.run();
    }
    now = end;
  };
}
