// Measurements, as the Lab and the pets' traces write them.

import { decimal } from "./wording";

/** The space does not break. A degree of angle takes none. */
export function measure(value: number, unit: string, digits = 0): string {
  const space = unit === "" || unit === "°" ? "" : "\u00a0";
  return decimal(value, digits) + space + unit;
}

/** In the Lab's notation, such as 3.2 × 10^{−7}. */
export function scientific(value: number): string {
  const [mantissa, exponent] = value.toExponential(1).split("e");
  return value === 0 ? "0" : `${mantissa}\u00a0×\u00a010^{${decimal(Number(exponent), 0)}}`;
}
