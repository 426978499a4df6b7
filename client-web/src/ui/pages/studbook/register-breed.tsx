// One breed's page of the register: who first bred each colour, and which are still to be claimed.

import { ArrowLeft, Egg, Medal } from "lucide-preact";
import type { BreedFirsts, BreedId, Colour, RegisterEntry, State } from "../../../protocol.gen";
import type { Appearance } from "../../../scene/birds/figure";
import { Button } from "../../kit/controls/button";
import { Bar } from "../../kit/displays/meter";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { openPedigree } from "../../route";
import { keyIn, setting } from "../../route/settings";
import { birdsOf } from "../../shared/birds/roster";
import { specimenOf } from "../../shared/birds/specimen";
import { BredBy } from "../../shared/breeding/strain";
import { featherColour } from "../../shared/portraits/feather-colour";
import { Portrait } from "../../shared/portraits/portrait";
import { breedName, rules } from "../../text/catalog";
import { capitalised, dateAndTime } from "../../text/wording";
import { Recipe } from "./colours";
import { Plate } from "./plate";

/** Empty while the register shows all the breeds. */
export const openBreed = setting<BreedId>(
  "studbook",
  "breed",
  "",
  keyIn(() => rules().breeds),
);

export function colourCount(): number {
  return Object.keys(rules().career.colours).length;
}

/** The breed's specimen in that colour, with its own crest and feet. */
export function specimenIn(breed: BreedId, colour: string): Appearance {
  const specimen = specimenOf(breed);
  const { crested, feet } = specimen.looks;
  const looks = rules().career.colours[colour]?.looks ?? specimen.looks;
  return { ...specimen, looks: { ...looks, crested, feet } };
}

/** The bird itself may have gone with its keeper's account. */
function FirstBird({ entry: { bird: id, hatched_at } }: { entry: RegisterEntry }) {
  const bird = useQuery({ type: "bird.pedigree", bird: id }).answer?.birds[id];
  const hatching = hatched_at && `Hatched ${dateAndTime(hatched_at)}`;
  if (!bird) {
    return <p class="soft small inset">{hatching}</p>;
  }
  return (
    <button type="button" class="row" title="Its pedigree" onClick={() => openPedigree(id)}>
      <Portrait of={{ id, ...bird }} />
      <span class="row-text">
        <b>
          <bdi>{bird.name}</bdi>
        </b>
        <small>{hatching ?? bird.ring}</small>
      </span>
    </button>
  );
}

interface ColourProps {
  breed: BreedId;
  id: string;
  colour: Colour;
  state: State;
}

function Claimed({ breed, id, colour, state, entry }: ColourProps & { entry: RegisterEntry }) {
  const isOwn = entry.bred_by.keeper_id === state.player.id;
  return (
    <Plate
      id={id}
      name={capitalised(colour.name)}
      bird={specimenIn(breed, id)}
      owned
      kind={isOwn ? "own-first" : undefined}
      caption={
        <>
          <Medal aria-hidden /> <bdi>{isOwn ? "You" : entry.bred_by.keeper}</bdi>
        </>
      }
      meaning="bred it first"
    >
      <p>
        The first {colour.name} {breedName({ breed })} that was bred in the realm.
      </p>
      <BredBy breeder={entry.bred_by} />
      <FirstBird entry={entry} />
    </Plate>
  );
}

function Unclaimed({ breed, id, colour, state, isAtHand }: ColourProps & { isAtHand: boolean }) {
  const name = breedName({ breed });
  return (
    <Plate
      id={id}
      name={capitalised(colour.name)}
      bird={specimenOf(breed)}
      owned={false}
      kind={isAtHand ? "at-hand" : undefined}
      caption={
        <>
          <i class="feather-dot" style={{ background: featherColour(colour.looks) }} />{" "}
          {isAtHand ? "Within reach" : "Unclaimed"}
        </>
      }
      meaning="nobody has bred it"
    >
      <Note Icon={Medal} tone="warn">
        <b>Nobody has bred this colour in the {name}.</b> Hatch it first, and your name stays here
        for good.
      </Note>
      <Note Icon={Egg} tone={isAtHand ? "good" : "plain"}>
        {isAtHand
          ? "You keep one of this colour. Pair it within its breed, and the preview gives your chance."
          : "If the breed lacks a gene, cross it in from another and grade back up. A cross does not count."}
      </Note>
      <Recipe colour={colour} birds={birdsOf(state)} />
    </Plate>
  );
}

export function Tally({ firsts: { claimed, own } }: { firsts: BreedFirsts }) {
  return (
    <>
      {claimed} of {colourCount()} claimed{own > 0 && `, ${own} by you`}
    </>
  );
}

function showAllBreeds(): void {
  openBreed.value = "";
}

export function RegisterOfBreed({ breed, state }: { breed: BreedId; state: State }) {
  const { answer, error } = useQuery({ type: "register.read", breed });
  const firsts = answer?.breeds[breed];
  if (!answer || !firsts) {
    return <QueryStatus error={error} />;
  }
  return (
    <>
      <div class="register-head">
        <Button look="quiet" Icon={ArrowLeft} label="All breeds" onPress={showAllBreeds} />
        <h3>{breedName({ breed })}</h3>
        <small class="soft">
          <Tally firsts={firsts} />
        </small>
        <Bar value={firsts.claimed} max={colourCount()} colour="gold" />
      </div>
      <ul class="plates" aria-label="Colours">
        {Object.entries(rules().career.colours).map(([id, colour]) => {
          const entry = answer.entries.find((each) => each.colour === id);
          const props = { breed, id, colour, state };
          return entry ? (
            <Claimed key={id} {...props} entry={entry} />
          ) : (
            <Unclaimed key={id} {...props} isAtHand={firsts.at_hand.includes(id)} />
          );
        })}
      </ul>
    </>
  );
}
