// The week's table, and the way off the street.

import { DoorOpen, FlagTriangleRight } from "lucide-preact";
import type { Roof } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { TimeUntil } from "../../kit/displays/countdown";
import { Note } from "../../kit/displays/note";
import { Section } from "../../kit/displays/section";
import { useToggle } from "../../kit/hooks/toggle";
import { Dialog } from "../../kit/panels/dialog";
import { KeeperFace } from "../../shared/street/emblem";
import { neighbourAddress } from "../../text/street";
import { counted, isolated, listed } from "../../text/wording";
import { actOnStreet } from "./draft";
import { type OwnStreet, type PartProps, StreetFrame } from "./frame";
import { InviteButton } from "./links/invite-button";
import { StreetPicture } from "./picture";

function standingOf({ computer, online, won, flown, points }: Roof, isOwn: boolean): string {
  const who = isOwn ? "You" : (computer && "Computer") || (online ? "At the loft now" : "Away");
  const deeds = [
    flown > 0 && `won ${won} of ${flown}`,
    points > won && `sent ${points - won} home`,
  ];
  return [who, ...deeds].filter(Boolean).join(" · ");
}

function TableRow({ roof, isOwn }: { roof: Roof; isOwn: boolean }) {
  return (
    <a
      class={`row street-row told-in-full ${isOwn ? "own" : ""}`}
      href={neighbourAddress(roof.roof)}
    >
      <span class="table-place">{roof.points > 0 ? roof.place : "–"}</span>
      <KeeperFace keeper={roof} />
      <span class="row-text">
        <bdi class="name">{roof.name}</bdi>
        <small>{standingOf(roof, isOwn)}</small>
      </span>
      {roof.pennant && (
        <FlagTriangleRight class="pennant" role="img" aria-label="Flies the pennant" />
      )}
      <b class="table-points" aria-hidden>
        {roof.points}
      </b>
      <span class="unseen">{counted(roof.points, "point")}</span>
    </a>
  );
}

function LastWeek({ street }: { street: OwnStreet }) {
  const best = street.roofs.filter(({ pennant }) => pennant);
  if (best.length === 0) {
    return null;
  }
  const names = best.map(({ roof, name }) => (roof === street.own_roof ? "you" : isolated(name)));
  return (
    <Note Icon={FlagTriangleRight} tone="warn">
      Last week's pennant went to <b>{listed(names)}</b>.
    </Note>
  );
}

function Leaving({ street }: { street: OwnStreet }) {
  const [isAsking, toggleAsking] = useToggle();
  const footer = (
    <>
      <Button onPress={toggleAsking}>Stay</Button>
      <Button look="danger" onPress={() => actOnStreet({ type: "street.leave" })}>
        Leave the street
      </Button>
    </>
  );
  return (
    <>
      <Button look="quiet" Icon={DoorOpen} onPress={toggleAsking}>
        Leave {street.street.name}
      </Button>
      {isAsking && (
        <Dialog title={`Leave ${street.street.name}?`} onClose={toggleAsking} footer={footer}>
          <p>
            The computer takes your roof, and you lose this week's points. You can join a street
            again when the week ends, in <TimeUntil ms={street.week_ends_ms} />.
          </p>
        </Dialog>
      )}
    </>
  );
}

export function Table({ street, state }: PartProps) {
  const ranked = [...street.roofs].sort((one, other) => one.place - other.place);
  const timeLeft = (
    <small class="soft inset">
      ends in <TimeUntil ms={street.week_ends_ms} />
    </small>
  );
  return (
    <StreetFrame
      street={street}
      state={state}
      footer={street.roofs.some((roof) => roof.computer) && <InviteButton />}
    >
      <StreetPicture roofs={street.roofs} />
      <LastWeek street={street} />
      <Section title={`Week ${street.week}`} aside={timeLeft}>
        <ul class="rows" aria-label="The table">
          {ranked.map((roof) => (
            <li key={roof.roof}>
              <TableRow roof={roof} isOwn={roof.roof === street.own_roof} />
            </li>
          ))}
        </ul>
      </Section>
      <p class="soft small inset">
        A won mix is a point, and so is a caught bird that you send home. Whoever tops the table
        flies the pennant all next week.
      </p>
      <Leaving street={street} />
    </StreetFrame>
  );
}
