// The one colour that stands for a bird in a flat picture.

import type { Looks } from "../../../protocol.gen";

/** Each pair is intense, then dilute. */
const FEATHERS: Record<Looks["colour"], [string, string]> = {
  blue: ["#7f8ea6", "#bfc3cb"],
  ash_red: ["#c9a199", "#e8d3b4"],
  brown: ["#927563", "#c2ad8c"],
  red: ["#a8502f", "#e0a458"],
};

export function featherColour({ colour, dilute, pattern, grizzle, almond }: Looks): string {
  if (grizzle === "white" || almond === "white") {
    return "#f4f0e8";
  }
  if (colour === "blue" && pattern === "solid") {
    return dilute ? "#7a716c" : "#3c3c46";
  }
  return FEATHERS[colour][dilute ? 1 : 0];
}
