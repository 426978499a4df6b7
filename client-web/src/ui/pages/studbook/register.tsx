// The realm's register of first breeders: the player's strain, the latest firsts, and every breed.

import { Medal } from "lucide-preact";
import type { BreedFirsts, BreedId, RegisterEntry, State } from "../../../protocol.gen";
import { Bar } from "../../kit/displays/meter";
import { QueryStatus } from "../../kit/displays/query-status";
import { Section } from "../../kit/displays/section";
import { useQuery } from "../../kit/hooks/query";
import { birdsOf } from "../../shared/birds/roster";
import { specimenOf } from "../../shared/birds/specimen";
import { BreederInBrief, NameStrainButton, StrainEmblem } from "../../shared/breeding/strain";
import { Portrait } from "../../shared/portraits/portrait";
import { breedName, colourName } from "../../text/catalog";
import { capitalised, counted, listedInPart } from "../../text/wording";
import { colourCount, openBreed, RegisterOfBreed, specimenIn, Tally } from "./register-breed";

type BreedLine = [BreedId, BreedFirsts];

function BreedRows({ title, breeds }: { title: string; breeds: BreedLine[] }) {
  if (breeds.length === 0) {
    return null;
  }
  return (
    <Section title={title}>
      <ul class="register-rows">
        {breeds.map(([breed, firsts]) => (
          <li key={breed}>
            <a class="row" href={`#/studbook/register?breed=${breed}`}>
              <Portrait of={specimenOf(breed)} />
              <span class="row-text">
                <b>{breedName({ breed })}</b>
                <small>
                  <Tally firsts={firsts} />
                </small>
                <Bar value={firsts.claimed} max={colourCount()} colour="gold" />
                {firsts.at_hand.length > 0 && (
                  <small class="within-reach">
                    Within reach: {listedInPart(firsts.at_hand.map(colourName))}
                  </small>
                )}
              </span>
              {firsts.own > 0 && <Medal aria-hidden />}
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function LatestFirsts({ entries }: { entries: RegisterEntry[] }) {
  if (entries.length === 0) {
    return null;
  }
  return (
    <Section title="The latest firsts">
      <ul class="register-rows">
        {entries.map(({ breed, colour, bred_by }) => (
          <li key={breed + colour}>
            <a class="row" href={`#/studbook/register/plate/${colour}?breed=${breed}`}>
              <Portrait of={specimenIn(breed, colour)} />
              <span class="row-text">
                <b>
                  {capitalised(colourName(colour))} {breedName({ breed })}
                </b>
                <small>
                  <BreederInBrief breeder={bred_by} />
                </small>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function AllBreeds({ state }: { state: State }) {
  const { answer, error } = useQuery({ type: "register.read" });
  if (!answer) {
    return <QueryStatus error={error} />;
  }
  const { strain } = state.loft;
  const breeds = Object.entries(answer.breeds);
  const own = breeds.reduce((sum, [, firsts]) => sum + firsts.own, 0);
  const isKept = ([id]: BreedLine) =>
    birdsOf(state).some((bird) => bird.breed === id && !bird.cross);
  return (
    <>
      <StrainEmblem strain={strain} aside={<NameStrainButton strain={strain} />}>
        {own > 0 ? `Your line has ${counted(own, "first")}` : "Your line has no firsts yet"}
      </StrainEmblem>
      <p class="soft small inset">
        The first keeper to hatch each colour in each breed is written here for good. A pairing's
        preview marks the chicks that would be firsts.
      </p>
      <BreedRows title="Breeds that you keep" breeds={breeds.filter(isKept)} />
      <LatestFirsts entries={answer.entries} />
      <BreedRows title="Other breeds" breeds={breeds.filter((line) => !isKept(line))} />
    </>
  );
}

export function Register({ state }: { state: State }) {
  const breed = openBreed.value;
  return breed ? (
    <RegisterOfBreed key={breed} breed={breed} state={state} />
  ) : (
    <AllBreeds state={state} />
  );
}
