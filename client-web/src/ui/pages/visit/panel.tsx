// Another keeper's loft: its honours, its offers and its birds, beside the loft itself in the scene.

import { CloudSun, House } from "lucide-preact";
import type { Id, PublicBird, PublicLoft, State } from "../../../protocol.gen";
import { place, selectedBird } from "../../../state/view";
import { Button } from "../../kit/controls/button";
import { Coins } from "../../kit/displays/coins";
import { QueryStatus } from "../../kit/displays/query-status";
import { Section } from "../../kit/displays/section";
import { useQuery } from "../../kit/hooks/query";
import { useCount } from "../../kit/hooks/timers";
import { Sheet } from "../../kit/panels/sheet";
import { openPage, visitedKeeper } from "../../route";
import { CardOpener } from "../../shared/bird-widgets/card-opener";
import { BirdSummary } from "../../shared/bird-widgets/row";
import { StatusTag } from "../../shared/bird-widgets/status";
import { StrainEmblem } from "../../shared/breeding/strain";
import { FollowButton } from "../../shared/keepers/relation";
import { ReportKeeperButton } from "../../shared/keepers/report";
import { ShareButton } from "../../shared/keepers/share";
import { LoftTotals } from "../../shared/loft/totals";
import { PublicBirdCard } from "../../shared/market/public-bird-card";
import { RingWall } from "../../shared/rings/wall";
import { breedOf } from "../../text/catalog";
import { capitalised, counted } from "../../text/wording";
import { Notes } from "./notes";
import { useVisit } from "./subscription";

type HostsBird = PublicBird & { id: Id };

function Birds({ title, birds }: { title: string; birds: HostsBird[] }) {
  if (birds.length === 0) {
    return null;
  }
  return (
    <Section title={title} aside={<span class="soft small">{birds.length}</span>}>
      <ul class="rows told-in-full">
        {birds.map((bird) => (
          <li key={bird.id}>
            <CardOpener bird={bird.id}>
              <BirdSummary
                bird={bird}
                detail={`${capitalised(bird.looks.words)} ${breedOf(bird).name}`}
              >
                <span class="roles">
                  {bird.price && <Coins amount={bird.price} />}
                  {bird.status !== "home" && <StatusTag status={bird.status} />}
                </span>
              </BirdSummary>
            </CardOpener>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** A loft's patches say nothing of the player's tie to its keeper, so that is asked for apart. */
function Follow({ id }: { id: Id }) {
  const [changes, noteChange] = useCount();
  const { answer } = useQuery({ type: "keeper.find", keeper: id }, changes);
  return answer ? <FollowButton keeper={answer.keeper} onChange={noteChange} /> : null;
}

function SkyButton({ flying }: { flying: number }) {
  const lookingUp = place.value === "outside";
  if (flying === 0 && !lookingUp) {
    return null;
  }
  return (
    <Button
      Icon={lookingUp ? House : CloudSun}
      onPress={() => {
        place.value = lookingUp ? "loft" : "outside";
      }}
    >
      {lookingUp ? "Look at the loft" : `Watch ${counted(flying, "bird")} fly`}
    </Button>
  );
}

function HostSheet({ shown, state }: { shown: PublicLoft; state: State }) {
  const { keeper, loft } = shown;
  const isOwn = keeper.id === state.player.id;
  const birds = Object.entries(shown.birds).map(([id, bird]) => ({ id, ...bird }));
  const presence = keeper.online ? "At the loft now" : "Away. The loft is as it was left";
  return (
    <Sheet
      title={<bdi>{keeper.name}</bdi>}
      subtitle={isOwn ? "Your loft, as visitors see it" : presence}
      aside={
        !isOwn && (
          <>
            <Follow id={keeper.id} />
            <ReportKeeperButton id={keeper.id} name={keeper.name} strain={loft.strain} />
          </>
        )
      }
      footer={
        <>
          <ShareButton keeper={keeper.id} isOwn={isOwn} />
          {!isOwn && (
            <Button look="primary" Icon={House} onPress={() => openPage("loft")}>
              Go home
            </Button>
          )}
        </>
      }
    >
      {loft.strain && <StrainEmblem strain={loft.strain}>The strain of this loft</StrainEmblem>}
      <LoftTotals loft={loft} />
      <SkyButton flying={birds.filter((bird) => bird.status === "outside").length} />
      {loft.rings && <RingWall key={keeper.id} keeper={keeper.id} count={loft.rings} />}
      <Notes key={`${keeper.id} ${state.player.guest}`} host={keeper.id} state={state} />
      <Birds title="On offer" birds={birds.filter((bird) => bird.price)} />
      <Birds title="Birds" birds={birds.filter((bird) => !bird.price)} />
    </Sheet>
  );
}

export function VisitPanel({ state }: { state: State }) {
  const { answer, error } = useVisit(visitedKeeper.value ?? state.player.id);
  const bird = selectedBird.value;
  if (!answer) {
    return (
      <Sheet
        title="A visit"
        footer={error && <Button onPress={() => openPage("loft")}>Go home</Button>}
      >
        <QueryStatus error={error} />
      </Sheet>
    );
  }
  if (bird) {
    const today = answer.state.birds[bird] && answer.state.loft.day;
    return <PublicBirdCard key={bird} id={bird} today={today} state={state} />;
  }
  return <HostSheet shown={answer.state} state={state} />;
}
