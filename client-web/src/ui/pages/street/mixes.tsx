// The street's first tab: the next mix and its calls, and the mixes that have been flown.

import { Bird, ChevronRight, Play } from "lucide-preact";
import type { MixSummary } from "../../../protocol.gen";
import { unwatchedMix } from "../../../state/street/watched";
import { TimeUntil } from "../../kit/displays/countdown";
import { Note } from "../../kit/displays/note";
import { Section } from "../../kit/displays/section";
import { sideOf, sidesInOrder } from "../../shared/mix/story";
import { KeeperFace } from "../../shared/street/emblem";
import { mixAddress, neighbourAddress } from "../../text/street";
import { Calls } from "./calls";
import { type OwnStreet, type PartProps, roofOf, StreetFrame } from "./frame";
import { MixList } from "./mix-list";
import { CallsMade } from "./scouting";

function UnwatchedMix({ mix }: { mix: MixSummary }) {
  const [, rival] = sidesInOrder(mix);
  return (
    <a class="button primary" href={mixAddress(mix.id)}>
      <Play aria-hidden />
      <span>
        Watch your mix with <bdi>{sideOf(mix, rival).name}</bdi>
      </span>
    </a>
  );
}

function NextRival({ street }: { street: OwnStreet }) {
  const rival = roofOf(street, street.next.roof);
  const timeLeft = (
    <small class="soft inset">
      in <TimeUntil ms={street.next.at_ms} />
    </small>
  );
  return (
    <>
      {" "}
      <Section title="Next mix" aside={timeLeft}>
        <a class="row street-row rival told-in-full" href={neighbourAddress(rival.roof)}>
          <KeeperFace keeper={rival} />
          <span class="row-text">
            <bdi class="name">{rival.name}</bdi>
            <small>{rival.manner ?? "A player, who can read your calls too."}</small>
          </span>
          <ChevronRight aria-hidden />
        </a>
      </Section>
      <Section title="Their calls this week">
        <CallsMade roof={rival} />
      </Section>
    </>
  );
}

export function Mixes({ street, state }: PartProps) {
  const others = street.latest.filter(({ own_side }) => own_side === undefined);
  const unwatched = unwatchedMix.value;
  return (
    <StreetFrame
      street={street}
      state={state}
      footer={unwatched && <UnwatchedMix mix={unwatched} />}
    >
      {street.kit.birds.length === 0 && (
        <Note Icon={Bird} tone="warn">
          Your kit is empty, so you will hardly win. <a href="#/street/kit">Choose its birds</a>.
        </Note>
      )}
      <NextRival street={street} />
      <Calls key={street.next.at_ms} kit={street.kit} />
      {street.mixes.length > 0 && <MixList title="Your past mixes" mixes={street.mixes} />}
      {others.length > 0 && <MixList title="Elsewhere in the last round" mixes={others} />}
    </StreetFrame>
  );
}
