// The score and the words that lie over a mix's replay, whether it is drawn flat or by the scene.

import type { Mix } from "../../../protocol.gen";
import { mixMoment } from "../../../state/street/mix-timeline";
import { Emblem } from "../street/emblem";
import { captionsOf, passesWon, sideOf, sidesInOrder } from "./story";

interface ReplayProps {
  mix: Mix;
  seconds: number;
}

export function ScoreLine({ mix, seconds }: ReplayProps) {
  const { decided } = mixMoment(seconds);
  return (
    <div class="mix-score" aria-hidden>
      {sidesInOrder(mix).map((side) => (
        <span key={side}>
          <Emblem roof={sideOf(mix, side).roof} />
          <bdi>{sideOf(mix, side).name}</bdi>
          <b key={passesWon(mix, side, decided)}>{passesWon(mix, side, decided)}</b>
        </span>
      ))}
    </div>
  );
}

/** Only the latest shows. A screen reader speaks each as it comes, and can go back over them. */
export function Captions({ mix, seconds }: ReplayProps) {
  const told = captionsOf(mix).filter(({ at }) => at <= seconds);
  return (
    <div class="mix-captions" role="log" aria-label="Commentary">
      {told.map(({ at, text }) => (
        <p key={at}>{text}</p>
      ))}
    </div>
  );
}
