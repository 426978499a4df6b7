import { effect } from "@preact/signals";

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Resolves once the condition, which reads signals, holds. */
export async function until(holds: () => boolean): Promise<void> {
  let stop: (() => void) | undefined;
  await new Promise<void>((resolve) => {
    stop = effect(() => {
      if (holds()) {
        resolve();
      }
    });
  });
  stop?.();
}
