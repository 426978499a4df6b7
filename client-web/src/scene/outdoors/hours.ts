// The colours of the sky and its light at each hour: of the loft's day, and of a pet's day and night.

/** `glow` is the sky on the side of the sun, and `haze` what distance turns the land to. */
export const TINTS = [
  "zenith",
  "horizon",
  "glow",
  "haze",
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
  lamps: 0.25,
  night: 0,
  zenith: 0x6aa2de,
  horizon: 0xfbdcc8,
  glow: 0xffe9b0,
  haze: 0xd8ccdf,
  sun: 0xffe6bc,
  skylight: 0xdcdcf6,
  bounce: 0xf4d0b0,
  cloud: 0xffecdc,
  cloudShade: 0xd0bcdc,
};

const DAY = {
  lamps: 0,
  night: 0,
  zenith: 0x4a98e0,
  horizon: 0xd8eaf2,
  glow: 0xf2f6ec,
  haze: 0xbed8ec,
  sun: 0xfff3dc,
  skylight: 0xc4d8fc,
  bounce: 0xe0c3a0,
  cloud: 0xffffff,
  cloudShade: 0xbcd2ec,
};

const EVENING = {
  lamps: 0.2,
  night: 0,
  zenith: 0x629ad6,
  horizon: 0xfbe2b6,
  glow: 0xffe49c,
  haze: 0xd4cfd8,
  sun: 0xffd89c,
  skylight: 0xbec8f0,
  bounce: 0xe0b890,
  cloud: 0xfff0d0,
  cloudShade: 0xd2c0cc,
};

const DUSK = {
  lamps: 1,
  night: 0,
  zenith: 0x5668b8,
  horizon: 0xf8b094,
  glow: 0xffd480,
  haze: 0xb49cc0,
  sun: 0xf8b478,
  skylight: 0xccc8f4,
  bounce: 0xd4aca4,
  cloud: 0xffc49c,
  cloudShade: 0xa088bc,
};

const NIGHT = {
  lamps: 1,
  night: 1,
  zenith: 0x1b2452,
  horizon: 0x4a5a92,
  glow: 0x54649c,
  haze: 0x44548c,
  sun: 0x8490c0,
  skylight: 0x8c98d4,
  bounce: 0x6a5c7c,
  cloud: 0x6672a8,
  cloudShade: 0x414c84,
};

/** What a sky full of cloud turns each tint towards. It is then scaled to the hour's brightness. */
export const OVERCAST: Record<(typeof TINTS)[number], number> = {
  zenith: 0x8c9cb4,
  horizon: 0xd4dce2,
  glow: 0xe6e6e0,
  haze: 0xd8dce0,
  sun: 0xf0f0f0,
  skylight: 0xd8e2f4,
  bounce: 0xc0bcbc,
  cloud: 0xdce2ea,
  cloudShade: 0x8894ac,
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
