// Which shortcut a key stands for, on any layout of the keyboard.

type Press = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

/** Of any script but the Latin, whose letters may lie anywhere and stand for themselves. */
const OTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

/**
 * In lower case. The top row is the digits whatever it types, as on a French keyboard, and a letter
 * of another script is the Latin one that is printed on the same key.
 */
export function keyName({ key, code, shiftKey }: Press): string {
  const digit = !shiftKey && /^Digit(\d)$/.exec(code)?.[1];
  // A Hebrew keyboard has an apostrophe for W.
  const isOtherScript = OTHER_SCRIPT.test(key) || (key === "'" && code === "KeyW");
  const letter = isOtherScript && /^Key(\w)$/.exec(code)?.[1];
  return (digit || letter || key).toLowerCase();
}
