// The colours of the sky and its light at each hour: of the loft's day, and of a pet's day and night.

export const TINTS = [
  "zenith",
  "horizon",
  "sun",
  "skylight",
  "bounce",
  "cloud",
  "cloudShade",
] as const;

/**
 * Each from 0 to 1: how brightly `lamps` burn, how much of the moon and stars shows (`night`), and
 * how far the light has come from the left (`across`).
 */
export const LEVELS = ["lamps", "night", "across"] as const;

/** `at` is the share of the whole day that has passed. */
export type Hour = Record<(typeof TINTS | typeof LEVELS)[number] | "at", number>;

const DAWN = {
  lamps: 0.3,
  night: 0,
  zenith: 0x7cb0e4,
  horizon: 0xfde6cc,
  sun: 0xffe6c0,
  skylight: 0xd8dcf0,
  bounce: 0xe0c0a4,
  cloud: 0xfff0e2,
  cloudShade: 0xdcc6d8,
};

const DAY = {
  lamps: 0,
  night: 0,
  zenith: 0x5fa6e0,
  horizon: 0xdcebee,
  sun: 0xfff1d8,
  skylight: 0xd6e2f8,
  bounce: 0xe0c3a0,
  cloud: 0xffffff,
  cloudShade: 0xc9dbee,
};

const EVENING = {
  lamps: 0.2,
  night: 0,
  zenith: 0x78a6d6,
  horizon: 0xfbe2b6,
  sun: 0xffdda4,
  skylight: 0xd6d4ea,
  bounce: 0xe0b890,
  cloud: 0xfff3d8,
  cloudShade: 0xdccbcc,
};

const DUSK = {
  lamps: 1,
  night: 0,
  zenith: 0x7480c0,
  horizon: 0xf8bc9c,
  sun: 0xffc890,
  skylight: 0xc4c6ea,
  bounce: 0xc89c8c,
  cloud: 0xffd2b0,
  cloudShade: 0xbc9cc0,
};

const NIGHT = {
  lamps: 1,
  night: 1,
  zenith: 0x1b2452,
  horizon: 0x4a5a92,
  sun: 0x8490c0,
  skylight: 0x7884c0,
  bounce: 0x6a5c7c,
  cloud: 0x6672a8,
  cloudShade: 0x414c84,
};

/** From dawn to dusk. */
export const LOFT_HOURS: Hour[] = [
  { ...DAWN, at: 0, across: 0 },
  { ...DAY, at: 0.18, across: 0.18 },
  { ...DAY, at: 0.6, across: 0.6 },
  { ...EVENING, at: 0.82, across: 0.82 },
  { ...DUSK, at: 1, across: 1 },
];

/** From midnight to midnight. The moonlight drifts back to where the sun will rise. */
export const PET_HOURS: Hour[] = [
  { ...NIGHT, at: 0, across: 0.55 },
  { ...NIGHT, at: 4.5 / 24, across: 0.1 },
  { ...DAWN, at: 6 / 24, across: 0 },
  { ...DAY, at: 8.5 / 24, across: 0.18 },
  { ...DAY, at: 15.5 / 24, across: 0.6 },
  { ...EVENING, at: 18 / 24, across: 0.82 },
  { ...DUSK, at: 20 / 24, across: 1 },
  { ...NIGHT, at: 21.5 / 24, across: 0.8 },
  { ...NIGHT, at: 1, across: 0.55 },
];

const MINUTES_A_DAY = 1440;
/** The light in which a pet waits to be adopted. */
const ADOPTION_MINUTE = 16 * 60;

/** The place of a pet's clock in PET_HOURS. */
export function petDayProgress(minute = ADOPTION_MINUTE): number {
  return minute / MINUTES_A_DAY;
}
