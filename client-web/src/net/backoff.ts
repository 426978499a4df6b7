const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 10_000;

/** How long to wait after so many failures. Jitter keeps a realm's players from coming at once. */
export function backoffMs(failures: number): number {
  const ceiling = Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS);
  return ceiling * (0.5 + Math.random() / 2);
}
