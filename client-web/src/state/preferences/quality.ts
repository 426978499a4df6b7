// How finely the scene is drawn. The choice is remembered; `?quality=low` in the URL overrides it.

import { preference } from "./storage";

const CHOICES = ["auto", "low", "medium", "high"] as const;

type QualityChoice = (typeof CHOICES)[number];

const asked = new URLSearchParams(location.search).get("quality");

export const qualityChoice = preference<QualityChoice>(
  "quality",
  (stored) => CHOICES.find((choice) => choice === (asked ?? stored)) ?? "auto",
);
