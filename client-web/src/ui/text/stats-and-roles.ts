// How the panels name and picture a bird's stats and roles.

import {
  Anchor,
  ArrowUpToLine,
  Brain,
  Compass,
  Gauge,
  Gem,
  HeartPulse,
  type LucideIcon,
  RotateCw,
  Sparkles,
  Zap,
} from "lucide-preact";
import type { Role } from "../../protocol.gen";

export const STATS = [
  { stat: "speed", label: "Speed", Icon: Gauge },
  { stat: "stamina", label: "Stamina", Icon: HeartPulse },
  { stat: "navigation", label: "Navigation", Icon: Compass },
  { stat: "power", label: "Power", Icon: Zap },
  { stat: "intelligence", label: "Intelligence", Icon: Brain },
] as const;

/** The figure that chicks inherit for shows. It is no stat, since nothing trains it. */
export const TYPE = { label: "Type", Icon: Gem } as const;

export const ROLES: Record<Role, { label: string; Icon: LucideIcon; draws: string }> = {
  anchor: { label: "Anchor", Icon: Anchor, draws: "Draws flying breeds, and keeps strays longer" },
  high_flyer: { label: "High flyer", Icon: ArrowUpToLine, draws: "Draws rarer strays" },
  roller: { label: "Roller", Icon: RotateCw, draws: "Draws flying breeds and young birds" },
  show: { label: "Show", Icon: Sparkles, draws: "Draws fancy breeds and rarer strays" },
};
