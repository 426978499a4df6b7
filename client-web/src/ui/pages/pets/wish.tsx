// The one line of what the pet wants now, with the one button that gives it.

import type { Pet, Want } from "../../../protocol.gen";
import { timeScale } from "../../../state/clock";
import { Button } from "../../kit/controls/button";
import { Bar } from "../../kit/displays/meter";
import type { Tone } from "../../kit/displays/note";
import { rules } from "../../text/catalog";
import { activityInWords } from "../../text/pet-activity";
import { WANTS } from "../../text/pet-wants";
import { minutesAndSeconds, timeOfDay } from "../../text/wording";
import { command, isRecovering, type Remedy, remedyFor } from "./remedies";
import { foodsOf } from "./tabs/food";
import type { PetProps } from "./tabs/props";

interface Wish {
  /** Follows the pet's name. */
  words: string;
  tone: Tone;
  /** The want that the remedy meets. */
  want?: Want;
  /** Without one, the button waits for the end of the task. */
  remedy?: Remedy;
}

function sharedTask({ task }: Pet): Wish {
  if (task.doing === "practising") {
    return { words: "got it right!", tone: "good" };
  }
  if (task.doing === "fumbling") {
    return { words: "fumbled, but learnt a little.", tone: "plain" };
  }
  return { words: `is ${activityInWords(task)}.`, tone: "good" };
}

/** Why a want that has no remedy has none. */
function unmetWish({ species, pet }: PetProps): Wish {
  const [want = "finery"] = pet.wants;
  const because = (reason: string, tone: Tone) => ({ words: `${WANTS[want]}, ${reason}.`, tone });
  switch (want) {
    case "food":
      return because("and you are out of coins", "bad");
    case "variety":
      return foodsOf(species).every(([food]) => (pet.bowl[food] ?? 0) >= 1)
        ? because("and has one in its bowl", "plain")
        : because("and you cannot afford what it lacks", "bad");
    case "warmth":
      return because("even with the lamp on", "plain");
    case "cooling":
      return because("even with the mister on", "plain");
    case "play":
      return because("but needs a rest first", "plain");
    case "finery":
      return { words: "wants for nothing.", tone: "plain" };
    default:
      return because("but is busy just now", "plain");
  }
}

export function wishOf(props: PetProps): Wish {
  const { species, pet } = props;
  for (const want of pet.wants) {
    const remedy = remedyFor(want, props);
    if (remedy) {
      return { words: `${WANTS[want]}.`, tone: "warn", want, remedy };
    }
  }
  if (pet.task.with_keeper) {
    return sharedTask(pet);
  }
  if (pet.task.doing === "sleeping") {
    const words = `sleeps until ${timeOfDay(rules().pets[species].waking_minute)}.`;
    return { words, tone: "plain", remedy: command("Wake", { type: "pet.wake", species }) };
  }
  if (isRecovering(pet)) {
    return { words: `is ${activityInWords(pet.task)}.`, tone: "good" };
  }
  const remedy = command("Cuddle", { type: "pet.cuddle", species });
  return { ...unmetWish(props), remedy };
}

/** A meal has no set length: it goes on until the pet is full or the bowl is empty. */
function progressOf({ task, needs }: Pet): { percent: number; timeLeft?: string } {
  if (task.doing === "eating") {
    return { percent: needs.satiety };
  }
  return {
    percent: 100 * (1 - task.minutes_left / task.minutes),
    timeLeft: minutesAndSeconds(task.minutes_left / timeScale()),
  };
}

export function WishLine(props: PetProps) {
  const { name, task } = props.pet;
  const { percent, timeLeft } = progressOf(props.pet);
  const { words, tone, remedy } = wishOf(props);
  return (
    <section class={`wish tone-${tone}`} aria-label="What it wants">
      <div>
        <p role="status">
          <bdi class="name">{name}</bdi> {words}
        </p>
        {!remedy && (
          <div class="wish-progress">
            <Bar key={task.number} value={percent} colour="leaf" />
            {timeLeft && <small role="timer">{timeLeft}</small>}
          </div>
        )}
      </div>
      <Button
        look={tone === "warn" ? "primary" : "plain"}
        shortcut={remedy && "W"}
        label={remedy ? undefined : "Busy for a moment"}
        blocked={!remedy}
        onPress={() => remedy?.give()}
      >
        {remedy?.label ?? "Busy"}
      </Button>
    </section>
  );
}
