import { Play } from "lucide-preact";
import type { MixSummary } from "../../../protocol.gen";
import { secondsUntilRealm } from "../../../state/clock";
import { unwatchedMix } from "../../../state/street/watched";
import { Section } from "../../kit/displays/section";
import { otherSide, sideOf, sidesInOrder } from "../../shared/mix/story";
import { KeeperFace } from "../../shared/street/emblem";
import { mixAddress } from "../../text/street";
import { counted } from "../../text/wording";

const SPANS = [
  { unit: "day", seconds: 86_400 },
  { unit: "hour", seconds: 3600 },
  { unit: "minute", seconds: 60 },
];

function howLongAgo(realmMs: number): string {
  const past = -secondsUntilRealm(realmMs);
  const span = SPANS.find(({ seconds }) => past >= seconds);
  return span ? `${counted(Math.floor(past / span.seconds), span.unit)} ago` : "Just now";
}

function OwnMix({ mix }: { mix: MixSummary }) {
  const [own, rival] = sidesInOrder(mix);
  const isUnwatched = mix.id === unwatchedMix.value?.id;
  const result = `${mix.won ? "Won" : "Lost"} ${mix.passes[own]}–${mix.passes[rival]}`;
  const tone = isUnwatched ? "tone-warn" : mix.won && "tone-good";
  return (
    <>
      <KeeperFace keeper={sideOf(mix, rival)} />
      <span class="row-text">
        <bdi class="name">{sideOf(mix, rival).name}</bdi>
        <small>{howLongAgo(mix.at_ms)}</small>
      </span>
      <span class={`tag ${tone || ""}`}>{isUnwatched ? "New" : result}</span>
    </>
  );
}

function NeighboursMix({ mix }: { mix: MixSummary }) {
  const { winner, passes } = mix;
  const loser = otherSide(winner);
  return (
    <>
      <KeeperFace keeper={sideOf(mix, winner)} />
      <span class="row-text">
        <bdi class="name">{sideOf(mix, winner).name}</bdi>
        <small>
          beat <bdi>{sideOf(mix, loser).name}</bdi>, {passes[winner]}–{passes[loser]}
        </small>
      </span>
    </>
  );
}

/** Each row leads to its replay. */
export function MixList({ title, mixes }: { title: string; mixes: MixSummary[] }) {
  return (
    <Section title={title}>
      <ul class="rows">
        {mixes.map((mix) => (
          <li key={mix.id}>
            <a class="row street-row" href={mixAddress(mix.id)}>
              {mix.own_side === undefined ? <NeighboursMix mix={mix} /> : <OwnMix mix={mix} />}
              <Play role="img" aria-label="Watch" />
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}
