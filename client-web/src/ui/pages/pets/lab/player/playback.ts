// Where a replay stands, and whether it is playing. The player and the charts share it.

import { batch, computed, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { StandIn } from "../../../../../state/pets";
import type { Replay } from "./replay";

export class Playback {
  readonly replay = signal<Replay | undefined>(undefined);
  readonly position = signal(0);
  private readonly jump = signal({});
  private readonly isPaused;

  constructor(startsPaused: boolean) {
    this.isPaused = signal(startsPaused);
  }

  get hasEnded(): boolean {
    return this.position.value >= (this.replay.value?.to ?? 0);
  }

  get isPlaying(): boolean {
    return !this.isPaused.value && !this.hasEnded;
  }

  readonly standIn = computed((): StandIn | undefined => {
    const replay = this.replay.value;
    if (!replay) {
      return undefined;
    }
    const pose = replay.poseAt(this.position.value);
    const speed = this.isPaused.value ? 0 : pose.speed;
    return { ...pose, species: replay.species, speed, jump: this.jump.value };
  });

  /** New settings play from the start, unless the player has paused to compare one moment. */
  load(replay: Replay): void {
    batch(() => {
      this.replay.value = replay;
      this.jumpTo(this.isPaused.value ? this.position.value : replay.from);
    });
  }

  readonly seek = (position: number): void => {
    batch(() => {
      this.isPaused.value = true;
      this.jumpTo(position);
    });
  };

  readonly toggle = (): void => {
    batch(() => {
      this.isPaused.value = this.isPlaying;
      if (this.hasEnded) {
        this.jumpTo(Number.NEGATIVE_INFINITY);
      }
    });
  };

  advance(seconds: number): void {
    const replay = this.replay.value;
    if (replay && this.isPlaying) {
      this.position.value = Math.min(replay.advance(this.position.value, seconds), replay.to);
    }
  }

  private jumpTo(position: number): void {
    const { from = 0, to = 0 } = this.replay.value ?? {};
    this.position.value = Math.min(Math.max(position, from), to);
    this.jump.value = {};
  }
}

/** Follows the server's latest answer. It waits for a press if the player prefers reduced motion. */
export function usePlayback<Answer extends object>(
  answer: Answer | undefined,
  replayOf: (answer: Answer) => Replay,
): Playback {
  const [playback] = useState(
    () => new Playback(matchMedia("(prefers-reduced-motion: reduce)").matches),
  );
  useLayoutEffect(() => answer && playback.load(replayOf(answer)), [answer]);
  return playback;
}
