// When each thing happens in a mix's replay, in seconds. The scene, the flat picture and the
// captions all follow this, and so stay in step.

export const PASS_COUNT = 3;

/** Until then the flocks rise and meet. */
export const FIRST_PASS_AT = 3;

/** A pass begins with both calls. */
export const PASS_SECONDS = 4;

/** How far into a pass its winner shows. */
export const PASS_DECIDED_AFTER = 2.5;

/** The flocks tear apart. */
export const PARTING_AT = FIRST_PASS_AT + PASS_COUNT * PASS_SECONDS;

/** They go down, the drawn bird with the winner. */
export const LANDING_AT = PARTING_AT + 2;

export const MIX_SECONDS = LANDING_AT + 3;

export interface MixMoment {
  phase: "rising" | "pass" | "parting" | "landing" | "over";
  /** From 0 to 1 within the phase, or within the pass. */
  progress: number;
  /** The pass being flown, from 0. Before the passes it is the first, and after them the last. */
  pass: number;
  /** How many passes have shown their winner. */
  decided: number;
}

export function passStartsAt(pass: number): number {
  return FIRST_PASS_AT + pass * PASS_SECONDS;
}

export function mixMoment(seconds: number): MixMoment {
  const begunBy = (time: number) => Math.floor((time - FIRST_PASS_AT) / PASS_SECONDS) + 1;
  const pass = Math.min(Math.max(begunBy(seconds) - 1, 0), PASS_COUNT - 1);
  const decided = Math.min(Math.max(begunBy(seconds - PASS_DECIDED_AFTER), 0), PASS_COUNT);

  function within(phase: MixMoment["phase"], from: number, to: number): MixMoment {
    return { phase, progress: Math.max((seconds - from) / (to - from), 0), pass, decided };
  }

  if (seconds < FIRST_PASS_AT) {
    return within("rising", 0, FIRST_PASS_AT);
  }
  if (seconds < PARTING_AT) {
    return within("pass", passStartsAt(pass), passStartsAt(pass + 1));
  }
  if (seconds < LANDING_AT) {
    return within("parting", PARTING_AT, LANDING_AT);
  }
  if (seconds < MIX_SECONDS) {
    return within("landing", LANDING_AT, MIX_SECONDS);
  }
  return { phase: "over", progress: 1, pass, decided };
}
