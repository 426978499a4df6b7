// Node skips a test's other `after` hooks once one throws, which would leave a daemon or a browser
// running, and the whole run hanging.

const endings = new WeakMap();

async function runAll(steps) {
  const failures = [];
  for (const step of steps) {
    try {
      await step();
    } catch (failure) {
      failures.push(failure);
    }
  }
  if (failures.length > 0) {
    throw failures[0];
  }
}

/** Runs the step when the test ends, in its turn, even if an earlier one fails. */
export function atEnd(t, step) {
  if (!endings.has(t)) {
    endings.set(t, []);
    t.after(() => runAll(endings.get(t)));
  }
  endings.get(t).push(step);
}
