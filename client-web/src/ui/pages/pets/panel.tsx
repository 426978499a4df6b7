// The page of the aviary or the garden: adoption, then the pet's sheet, or its Lab.

import { useSignal } from "@preact/signals";
import { Pencil } from "lucide-preact";
import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import { send } from "../../../net/outbox";
import type { Species, State } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { NameForm } from "../../kit/controls/name-form";
import { Tabs } from "../../kit/controls/tabs";
import { onDemand } from "../../kit/panels/on-demand";
import { focusSheet, Sheet } from "../../kit/panels/sheet";
import { bench, closeDetail, type Part, partOf } from "../../route";
import { activityInWords } from "../../text/pet-activity";
import { capitalised } from "../../text/wording";
import { Adoption } from "./adoption";
import { LabButton } from "./lab-button";
import { useMilestones } from "./milestones";
import { NeedBars } from "./needs";
import { CareTab } from "./tabs/care";
import { ExploreTab } from "./tabs/explore";
import { FoodTab } from "./tabs/food";
import { PlayTab } from "./tabs/play";
import type { PetProps } from "./tabs/props";
import { ThingsTab } from "./tabs/things";
import { TricksTab } from "./tabs/tricks";
import { useTouches } from "./touches";
import { LiveTrace, useTrace } from "./trace";
import { WishLine } from "./wish";

const Lab = onDemand("Lab", async () => (await import("./lab/dialog")).Lab);

const BODIES: Record<Part<"aviary" | "garden">, FunctionComponent<PetProps>> = {
  play: PlayTab,
  tricks: TricksTab,
  explore: ExploreTab,
  food: FoodTab,
  care: CareTab,
  things: ThingsTab,
};

function PetSheet(props: PetProps) {
  const { species, pet } = props;
  const renaming = useSignal(false);
  const tab = partOf(species === "macaw" ? "aviary" : "garden");
  const Body = BODIES[tab];
  useTouches(props);
  useMilestones(pet);

  function toggleRenaming(): void {
    renaming.value = !renaming.value;
  }

  async function rename(name: string): Promise<void> {
    await send({ type: "pet.rename", species, name });
    focusSheet();
    renaming.value = false;
  }

  return (
    <Sheet
      title={<bdi>{pet.name}</bdi>}
      subtitle={`${capitalised(pet.mood)} · ${activityInWords(pet.task)}`}
      aside={
        <>
          <Button look="quiet" Icon={Pencil} label="Rename" onPress={toggleRenaming} />
          <LabButton />
        </>
      }
      pinned={
        <div class="pet-summary">
          {renaming.value ? (
            <NameForm initial={pet.name} focused onSubmit={rename} />
          ) : (
            <WishLine {...props} />
          )}
          <NeedBars {...props} />
          <Tabs label="What to do" />
        </div>
      }
      scrollKey={tab}
    >
      <Body {...props} />
    </Sheet>
  );
}

export function PetPanel({ species, state }: { species: Species; state: State }) {
  const pet = state[species];
  useTrace(species, pet?.task);
  // The same element each time, so that the pet's patches do not draw the charts again.
  const lab = useMemo(() => <Lab species={species} onClose={closeDetail} />, [species]);
  if (bench.value) {
    return lab;
  }
  if (!pet) {
    return <Adoption species={species} />;
  }
  return (
    <>
      <PetSheet species={species} pet={pet} coins={state.loft.coins} />
      <LiveTrace key={species} species={species} />
    </>
  );
}
