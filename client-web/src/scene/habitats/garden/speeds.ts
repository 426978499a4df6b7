// How fast the hedgehog goes, in metres a second. Its tasks are short, so it is a brisk one.

export const TRUDGE = 0.26;
export const PARADE = 0.45;
export const TROT = 0.7;
export const DASH = 1.4;
