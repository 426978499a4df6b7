// The stand-in's days. Each task gets a few seconds to be seen in, so idle hours and nights fly by.

import type { LabChange, LabDay, Species, Task, Trace } from "../../../../../protocol.gen";
import { type ShownPet, sampleAt } from "../../../../../state/pets";
import { rules } from "../../../../text/catalog";
import { activityInWords } from "../../../../text/pet-activity";
import { capitalised, celsius, timeOfDay } from "../../../../text/wording";
import { type Pose, type Replay, standInPet } from "./replay";

export const DAY_MINUTES = 24 * 60;
/** The animal hurries a little, so that it gets to each task in time. */
const SPEED = 1.5;
const MINUTES_A_SECOND = 15;
const BUSY_SECONDS = { least: 3, most: 8 };
const IDLE_SECONDS = { least: 0, most: 2 };
/** In the animal's seconds: for getting to the swing or the ball. */
const RUN_UP_SECONDS = 1.8;

/** From its minute on, until the next. */
interface Stretch {
  minute: number;
  looks: Pick<LabChange, "mood" | "wants" | "bowl" | "dish_ml">;
  task: Pick<Task, "number" | "doing" | "activity" | "with_keeper" | "minutes" | "food">;
}

/** A task's number is the minute at which it starts. */
function stretchesOf({ timeline, needs }: LabDay, end: number): Stretch[] {
  const stretches: Stretch[] = [];
  // An object's whole-numbered keys come in rising order.
  for (const [elapsed, change] of Object.entries(timeline)) {
    const { doing, activity, with_keeper = false, food, ...looks } = change;
    const minute = needs.start_minute + Number(elapsed);
    const before = stretches.at(-1);
    let task = before?.task as Stretch["task"];
    if (doing && activity) {
      if (before) {
        task.minutes = minute - task.number;
      }
      task = { number: minute, doing, activity, with_keeper, food, minutes: end - minute };
    }
    stretches.push({ minute, task, looks: { ...before?.looks, ...looks } });
  }
  return stretches;
}

/** Pet minutes to a real second. */
function rateOf({ doing, minutes }: Stretch["task"]): number {
  const { least, most } = doing === "idling" ? IDLE_SECONDS : BUSY_SECONDS;
  return minutes / Math.min(Math.max(minutes / MINUTES_A_SECOND, least), most);
}

export function dayAndTime(minute: number): string {
  return `Day ${Math.floor(minute / DAY_MINUTES) + 1}, ${timeOfDay(Math.floor(minute) % DAY_MINUTES)}`;
}

/** One of the day's series, at a minute. */
export function levelAt({ needs }: LabDay, series: number[], minute: number): number {
  return sampleAt(series, (minute - needs.start_minute) / needs.interval_minutes);
}

/** `trace` is of the swing or the ball. */
export function dayReplay(species: Species, day: LabDay, massKg: number, trace: Trace): Replay {
  const { start_minute: from, interval_minutes, series } = day.needs;
  const to = from + (day.temperatures_c.length - 1) * interval_minutes;
  const stretches = stretchesOf(day, to);
  const size = Math.cbrt(massKg / rules().pets[species].mass_kg);

  function stretchAt(minute: number): Stretch {
    const next = stretches.findIndex((stretch) => stretch.minute > minute);
    return stretches.at(next > 0 ? next - 1 : -1) as Stretch;
  }

  function advance(minute: number, seconds: number): number {
    const { task } = stretchAt(minute);
    const end = task.number + task.minutes;
    const spare = seconds - (end - minute) / rateOf(task);
    return spare > 0 && end < to ? advance(end, spare) : minute + seconds * rateOf(task);
  }

  function poseAt(minute: number): Pose {
    const { task, looks } = stretchAt(minute);
    const elapsed = minute - task.number;
    const levels = Object.entries(series).map(([need, all]) => [need, levelAt(day, all, minute)]);
    const pet: ShownPet = {
      ...standInPet(species, { ...task, minutes_left: task.minutes - elapsed }),
      ...looks,
      minute: minute % DAY_MINUTES,
      temperature_c: levelAt(day, day.temperatures_c, minute),
      needs: Object.fromEntries(levels),
    };
    const pace = rateOf(task) / SPEED;
    const isTraced = task.doing === "swinging" || task.doing === "chasing";
    const motion = isTraced ? { trace, ms: 1000 * (elapsed / pace - RUN_UP_SECONDS) } : undefined;
    return { pet, motion, size, pace, speed: SPEED };
  }

  function caption(minute: number): string {
    const { mood, task, temperature_c } = poseAt(minute).pet;
    return `${capitalised(mood)} · ${activityInWords(task)} · ${celsius(temperature_c)}`;
  }

  return { species, from, to, step: 5, advance, poseAt, reading: dayAndTime, caption };
}
