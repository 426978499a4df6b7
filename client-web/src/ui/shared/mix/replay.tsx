// A mix's replay, in parts for the street's page and whole for a page that has nothing else.

import { FastForward, RotateCcw } from "lucide-preact";
import type { Mix } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Captions, ScoreLine } from "./captions";
import { FlatSky } from "./flat-sky";
import { Passes, Workings } from "./passes";
import { type Playback, usePlayback } from "./playback";

interface StageProps {
  mix: Mix;
  playback: Playback;
  /** Otherwise it is clear, and the scene shows through. */
  flat: boolean;
}

/** Takes the scene's place beside the panel, or lies over it. */
export function MixStage({ mix, playback, flat }: StageProps) {
  const looks = `${flat ? "map" : ""} ${playback.isOver ? "" : "playing"}`;
  return (
    <section class={`mix-stage ${looks}`} aria-label="The mix">
      {flat && <FlatSky mix={mix} playback={playback} />}
      <ScoreLine mix={mix} seconds={playback.seconds} />
      <Captions mix={mix} seconds={playback.seconds} />
    </section>
  );
}

/** One button throughout, so that it keeps the focus when the replay ends. */
export function PlaybackButton({ playback }: { playback: Playback }) {
  const { isOver, restart, skipToEnd } = playback;
  return (
    <Button Icon={isOver ? RotateCcw : FastForward} onPress={isOver ? restart : skipToEnd}>
      {isOver ? "Watch again" : "Skip to the end"}
    </Button>
  );
}

/** It needs neither the socket nor the catalog. */
export function FlatReplay({ mix }: { mix: Mix }) {
  const playback = usePlayback();
  return (
    <div class="flat-replay stack">
      <MixStage mix={mix} playback={playback} flat />
      <Passes mix={mix} seconds={playback.seconds} />
      <PlaybackButton playback={playback} />
      {playback.isOver && <Workings mix={mix} />}
    </div>
  );
}
