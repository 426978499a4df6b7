// One roof of the street: who keeps it, and all that can be read of their kit.

import { DoorOpen, Eye } from "lucide-preact";
import type { Roof } from "../../../protocol.gen";
import { roofColours } from "../../../state/street/roof-colours";
import { TimeUntil } from "../../kit/displays/countdown";
import { Note } from "../../kit/displays/note";
import { Section } from "../../kit/displays/section";
import { Sheet } from "../../kit/panels/sheet";
import { openPage } from "../../route";
import { setting, wholeUpTo } from "../../route/settings";
import { KeeperFace } from "../../shared/street/emblem";
import { capitalised, counted, ordinal } from "../../text/wording";
import { type OwnStreet, type PartProps, roofOf } from "./frame";
import { MixList } from "./mix-list";
import { CallsMade, Strengths } from "./scouting";

const LAST_ROOF = 7;

const openRoof = setting<number>("street", "roof", 0, wholeUpTo(LAST_ROOF));

function Introduction({ roof, street }: { roof: Roof; street: OwnStreet }) {
  const meeting = street.fixtures.find((fixture) => fixture.roof === roof.roof);
  return (
    <div class="neighbour">
      <KeeperFace keeper={roof} />
      <div class="stack">
        {roof.manner && <p>{roof.manner}</p>}
        <div class="tags">
          <span class="tag">
            {roof.points > 0
              ? `${ordinal(roof.place)}, with ${counted(roof.points, "point")}`
              : "No points yet"}
          </span>
          {roof.pennant && <span class="tag tone-warn">Flies the pennant</span>}
          {roof.flying > 0 && <span class="tag tone-good">{counted(roof.flying, "bird")} up</span>}
          {meeting && (
            <span class="tag">
              Meets you in <TimeUntil ms={meeting.at_ms} />
            </span>
          )}
        </div>
      </div>
    </div>
  );
}

function subtitleOf({ roof, trade }: Roof): string {
  const { name, emblem } = roofColours(roof);
  return trade ? `${capitalised(trade)} · computer` : `Flies the ${name} ${emblem}`;
}

export function NeighbourSheet({ street }: PartProps) {
  const roof = roofOf(street, openRoof.value);
  const isOwn = roof.roof === street.own_roof;
  const isThem = ({ name }: { name: string }) => name === roof.name;
  const meetings = isOwn ? [] : street.mixes.filter(({ sides }) => sides.some(isThem));
  const visit = roof.keeper_id && !isOwn && (
    <a class="button" href={`#/visit/${roof.keeper_id}`}>
      <DoorOpen aria-hidden /> Visit the loft
    </a>
  );
  return (
    <Sheet
      title={<bdi>{roof.name}</bdi>}
      subtitle={subtitleOf(roof)}
      roomy
      scrollKey={roof.roof}
      onBack={() => openPage("street", "table")}
      footer={visit}
    >
      <Introduction roof={roof} street={street} />
      <Section title="Calls this week">
        <CallsMade roof={roof} whole />
      </Section>
      {roof.computer && (
        <Note Icon={Eye}>
          Each of the computer's keepers has a favourite order of calls, and makes it half the time.
          It is new each week.
        </Note>
      )}
      {isOwn && <Note Icon={Eye}>This is all that your neighbours can see of your kit.</Note>}
      {roof.strengths && (
        <Section title="Strength at the last mix">
          <Strengths of={roof.strengths} />
        </Section>
      )}
      {meetings.length > 0 && <MixList title="Your mixes together" mixes={meetings} />}
    </Sheet>
  );
}
