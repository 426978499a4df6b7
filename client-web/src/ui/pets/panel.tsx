import type { Species, State } from "../../protocol.gen";
import { onDemand } from "../kit/on-demand";
import { Sheet } from "../kit/sheet";
import { closeDetail, inLab } from "../route";
import { Adoption } from "./adoption";
import { useTrace } from "./trace";

const Lab = onDemand("Lab", async () => (await import("../lab/Lab")).Lab);

export function PetPanel({ species, state }: { species: Species; state: State }) {
  const pet = state[species];
  useTrace(species, pet?.task);
  if (inLab.value) {
    return <Lab species={species} onClose={closeDetail} />;
  }
  if (!pet) {
    return <Adoption species={species} />;
  }
  return <Sheet title={<bdi>{pet.name}</bdi>}>{pet.task.doing}</Sheet>;
}
