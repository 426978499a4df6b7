// How finely the scene is drawn. The choice is remembered; `?quality=low` in the URL overrides it.

import { preference, recalled } from "./preferences";

const CHOICES = ["auto", "low", "medium", "high"] as const;

type QualityChoice = (typeof CHOICES)[number];

const asked = new URLSearchParams(location.search).get("quality") ?? recalled("quality");
const initial = CHOICES.find((choice) => choice === asked) ?? "auto";

export const qualityChoice = preference<QualityChoice>("quality", initial);
