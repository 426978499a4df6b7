// The macaw's lessons, one after another: it waves, or it fumbles.

import type { LabLearning } from "../../../../../protocol.gen";
import { decimal } from "../../../../text/wording";
import { type Replay, standInPet } from "./replay";

const SECONDS_A_SESSION = 2;

export function lessonReplay({ skill, failed }: LabLearning): Replay {
  const sessionAt = (position: number) => Math.max(Math.ceil(position), 1);
  const fails = (position: number) => failed.includes(sessionAt(position));
  return {
    species: "macaw",
    from: 0,
    to: skill.length - 1,
    step: 1,
    advance: (position, seconds) => position + seconds / SECONDS_A_SESSION,
    poseAt(position) {
      const doing = fails(position) ? "fumbling" : "practising";
      return { pet: standInPet("macaw", { doing, activity: "training", trick: "wave" }), speed: 1 };
    },
    reading: (position) => `Session ${sessionAt(position)}`,
    caption: (position) =>
      `${fails(position) ? "A fumble" : "A success"} · skill ${decimal(skill[sessionAt(position)] ?? 0, 1)}`,
  };
}
