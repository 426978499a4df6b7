import { MathUtils } from "three";

/** From 0 to 1, and always the same for the same index and trait. */
export function seededRandom(index: number, trait: number): number {
  return MathUtils.euclideanModulo(Math.sin(index * 12.9898 + trait * 78.233) * 43758.5453, 1);
}
