// Watching a mix: the scene or the flat picture flies it, and the sheet keeps the score.

import { CloudOff } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { KitBird, Mix } from "../../../protocol.gen";
import { playingMix } from "../../../state/street";
import { waitingBird } from "../../../state/street/drawn-birds";
import { LANDING_AT } from "../../../state/street/mix-timeline";
import { markWatched } from "../../../state/street/watched";
import { withoutScene } from "../../../state/view";
import { Button } from "../../kit/controls/button";
import { EmptyState } from "../../kit/displays/empty-state";
import { QueryStatus } from "../../kit/displays/query-status";
import { dismissToast } from "../../kit/displays/toasts";
import { useLatestAnswer } from "../../kit/hooks/query";
import { Sheet } from "../../kit/panels/sheet";
import { openPage } from "../../route";
import { asId } from "../../route/address";
import { setting } from "../../route/settings";
import { Passes, Workings } from "../../shared/mix/passes";
import { usePlayback } from "../../shared/mix/playback";
import { MixStage, PlaybackButton } from "../../shared/mix/replay";
import { drawnBird, sideOf } from "../../shared/mix/story";
import { Portrait } from "../../shared/portraits/portrait";
import { goToDrawnBird } from "../../shared/rings/drawn-bird";
import { breedOf } from "../../text/catalog";
import { ShareMix } from "./links/share-mix";

const openMix = setting("street", "id", "", asId);

function backToMixes(): void {
  openPage("street");
}

function fateOf(mix: Mix): string {
  if (mix.own_side === undefined || mix.own_side === mix.winner) {
    return "Followed the wrong flock down.";
  }
  return sideOf(mix, mix.winner).computer
    ? "Back in your loft, safe and sound."
    : "Still safe in your loft, though the winner may breed from it once.";
}

function DrawnBird({ bird, mix }: { bird: KitBird; mix: Mix }) {
  return (
    <div class="row told-in-full drawn-bird">
      <Portrait of={{ ...bird, id: bird.bird ?? "1" }} />
      <span class="row-text">
        <b>
          <bdi>{bird.name}</bdi>, {breedOf(bird).name}
        </b>
        <small>{fateOf(mix)}</small>
      </span>
      {waitingBird.value?.mix === mix.id && (
        <Button look="primary" onPress={goToDrawnBird}>
          Catch it
        </Button>
      )}
    </div>
  );
}

function titleOf({ own_side, winner }: Mix, isTold: boolean): string {
  if (own_side === undefined) {
    return "A neighbours' mix";
  }
  const result = own_side === winner ? "You won!" : "You lost";
  return isTold ? result : "Your mix";
}

function Replay({ mix }: { mix: Mix }) {
  const playback = usePlayback();
  const { startedAt, seconds, isOver } = playback;
  const flat = withoutScene.value;
  const isTold = seconds >= LANDING_AT;
  const drawn = isTold && drawnBird(mix);

  useEffect(() => markWatched(mix.id));
  useEffect(() => {
    playingMix.value = { mix, startedAt };
    dismissToast("mix_flown");
  }, [mix, startedAt]);
  useEffect(
    () => () => {
      playingMix.value = undefined;
    },
    [],
  );

  return (
    <>
      <MixStage mix={mix} playback={playback} flat={flat} />
      <Sheet
        title={titleOf(mix, isTold)}
        subtitle={`Over ${mix.street}`}
        onBack={backToMixes}
        footer={
          <>
            <PlaybackButton playback={playback} />
            <ShareMix mix={mix} />
          </>
        }
      >
        <Passes mix={mix} seconds={seconds} />
        {drawn && <DrawnBird bird={drawn} mix={mix} />}
        {isOver && <Workings mix={mix} />}
      </Sheet>
    </>
  );
}

export function MixSheet() {
  const id = openMix.value;
  const { answer, error } = useLatestAnswer(id ? { type: "mix.read", mix: id } : undefined, 0);
  if (answer?.id === id) {
    return <Replay key={id} mix={answer} />;
  }
  return (
    <Sheet title="A mix" onBack={backToMixes}>
      {error || !id ? (
        <EmptyState Icon={CloudOff} title="This mix cannot be shown">
          <p>{error ?? "The link names no mix."}</p>
          <Button onPress={backToMixes}>To the street</Button>
        </EmptyState>
      ) : (
        <QueryStatus />
      )}
    </Sheet>
  );
}
