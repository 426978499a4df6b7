// A mix's three passes as a score card, which fills in as the replay goes.

import { Check, ChevronDown } from "lucide-preact";
import type { Mix, MixPass } from "../../../protocol.gen";
import { mixMoment, passStartsAt } from "../../../state/street/mix-timeline";
import { CALLS } from "../../text/street";
import { CallName } from "../street/call";
import { KeeperFace } from "../street/emblem";
import { otherSide, type Side, sideOf, sidesInOrder } from "./story";

function Score({ pass, side, isDecided }: { pass: MixPass; side: Side; isDecided: boolean }) {
  const { call, score } = sideOf(pass, side);
  const hasWon = isDecided && pass.winner === side;
  return (
    <div class={`pass-score ${hasWon ? "tone-good" : ""}`}>
      <CallName call={call} />
      {hasWon && <Check role="img" aria-label="won" />}
      {isDecided && <b>{score}</b>}
    </div>
  );
}

export function Passes({ mix, seconds }: { mix: Mix; seconds: number }) {
  const sides = sidesInOrder(mix);
  const { decided } = mixMoment(seconds);
  return (
    <table class="passes" aria-label="Passes">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Pass</span>
          </th>
          {sides.map((side) => (
            <th key={side} scope="col">
              <KeeperFace keeper={sideOf(mix, side)} />
              <bdi>{sideOf(mix, side).name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {mix.passes.map((pass, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            {sides.map((side) => (
              <td key={side}>
                {seconds >= passStartsAt(index) ? (
                  <Score pass={pass} side={side} isDecided={index < decided} />
                ) : (
                  <div class="pass-score sealed">Sealed</div>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function termsOf(pass: MixPass, side: Side): string {
  const { strength, beats, repeats, luck, score } = sideOf(pass, side);
  const term = (figure: number, why: string) =>
    figure === 0 ? "" : ` ${figure < 0 ? "−" : "+"} ${Math.abs(figure)} ${why}`;
  const beaten = CALLS[sideOf(pass, otherSide(side)).call].label;
  const extras = term(beats, `for beating ${beaten}`) + term(repeats, "for repeating");
  return `${strength} strength${extras}${term(luck, "luck")} = ${score}`;
}

export function Workings({ mix }: { mix: Mix }) {
  return (
    <details class="working">
      <summary>
        How the scores came about <ChevronDown aria-hidden />
      </summary>
      {mix.passes.map((pass, index) => (
        <div key={index} class="pass-workings small inset">
          <b>Pass {index + 1}</b>
          {sidesInOrder(mix).map((side) => (
            <p key={side}>
              <bdi class="name">{sideOf(mix, side).name}</bdi>: {termsOf(pass, side)}
            </p>
          ))}
        </div>
      ))}
    </details>
  );
}
