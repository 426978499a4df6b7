// The guide's sentences that need an answer from the server.

import type { State } from "../../../protocol.gen";
import { useQuery } from "../../kit/hooks/query";
import { percent } from "../../text/wording";
import { adviceOnTrap } from "../goals/advice";
import { PlaceLink } from "../goals/place-link";

export function WhyTheTrap({ state }: { state: State }) {
  const { answer } = useQuery({ type: "shop.browse" });
  const ifShortOfCoins = adviceOnTrap(answer?.offers ?? []);
  if (!ifShortOfCoins) {
    return <>A flock in the air lures stray pigeons, and the Trap catches them.</>;
  }
  const hasSpare = answer?.offers.some(({ item }) => item === "spare_trap");
  const namesAviary = !hasSpare && (state.macaw !== undefined || !state.hedgehog);
  return (
    <>
      {ifShortOfCoins} {namesAviary && <PlaceLink href="#/aviary">Aviary</PlaceLink>}
    </>
  );
}

export function StrayOdds() {
  const { answer } = useQuery({ type: "flock.preview", birds: [] });
  if (!answer?.stray.chance) {
    return <>A stray may follow a flock down at dusk.</>;
  }
  return <>A stray comes at {percent(answer.stray.chance)} of dusks.</>;
}
