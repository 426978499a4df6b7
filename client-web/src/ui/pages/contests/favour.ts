import { ChevronsLeft, ChevronsRight, type LucideIcon, Wind } from "lucide-preact";
import type { Course } from "../../../protocol.gen";
import { SKIES } from "../../shared/map/weather";
import { STATS } from "../../text/stats-and-roles";

/** Only a word turns on it. */
const BREEZE_KM_H = 8;

function reasonOf({ favours, weather }: Course): { label: string; Icon: LucideIcon } {
  switch (favours) {
    case "navigation":
      return SKIES[weather.sky];
    case "power":
      return { label: "Headwind", Icon: ChevronsLeft };
    case "speed":
      return { label: "Tailwind", Icon: ChevronsRight };
    case "stamina":
      return { label: weather.wind_km_h < BREEZE_KM_H ? "Calm" : "Crosswind", Icon: Wind };
  }
}

/** The stat that a course favours, and the part of its weather that is the reason. */
export function favourOf(course: Course) {
  const { label, Icon } = STATS.find(({ stat }) => stat === course.favours) ?? STATS[0];
  const reason = reasonOf(course);
  return { label, Icon, weather: reason.label, WeatherIcon: reason.Icon };
}
