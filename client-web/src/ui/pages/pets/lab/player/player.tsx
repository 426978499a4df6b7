// A window on the habitat, in which a stand-in lives the experiment, over its play button and scrubber.

import { effect } from "@preact/signals";
import { Pause, Play, RotateCcw } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { standIn } from "../../../../../state/pets";
import { sceneWindow, withoutScene } from "../../../../../state/view";
import { Button } from "../../../../kit/controls/button";
import { Slider } from "../../../../kit/controls/slider";
import { useAnimationFrames } from "../../../../kit/hooks/timers";
import { FlatPicture } from "../../../../shared/flat/picture";
import type { Playback } from "./playback";

/** The scene's canvas moves in here, and shows the stand-in in place of the pet. */
function SceneWindow({ playback }: { playback: Playback }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    sceneWindow.value = element.current as HTMLDivElement;
    const stop = effect(() => {
      standIn.value = playback.standIn.value;
    });
    return () => {
      stop();
      standIn.value = sceneWindow.value = undefined;
    };
  }, [playback]);
  return (
    <div ref={element} class="lab-window">
      {withoutScene.value && <FlatPicture />}
    </div>
  );
}

function PlayButton({ playback }: { playback: Playback }) {
  if (playback.hasEnded) {
    return <Button Icon={RotateCcw} label="Play again" onPress={playback.toggle} />;
  }
  const { isPlaying } = playback;
  return (
    <Button
      Icon={isPlaying ? Pause : Play}
      label={isPlaying ? "Pause" : "Play"}
      onPress={playback.toggle}
    />
  );
}

function Transport({ playback }: { playback: Playback }) {
  const [replay, position] = [playback.replay.value, playback.position.value];
  useAnimationFrames(playback.isPlaying, (seconds) => playback.advance(seconds));
  if (!replay) {
    return null;
  }
  return (
    <>
      <p class="lab-caption">{replay.caption(position)}</p>
      <div class={`lab-transport ${playback.isPlaying ? "" : "still"}`}>
        <PlayButton playback={playback} />
        <Slider
          label="Time"
          range={{ least: replay.from, most: replay.to, whole: false }}
          step={replay.step}
          value={position}
          reading={replay.reading(position)}
          onSlide={playback.seek}
        />
      </div>
    </>
  );
}

/** Only one may be on the screen at a time. */
export function Player({ playback }: { playback: Playback }) {
  return (
    <section class="lab-player" aria-label="Stand-in">
      <SceneWindow playback={playback} />
      <Transport playback={playback} />
    </section>
  );
}
