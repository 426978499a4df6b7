// The breeds by class, each with the lure that draws it. A bird of the loft sits for its breed.

import { BadgeCheck, HandCoins, Magnet, Store } from "lucide-preact";
import type { Breed, BreedClass, BreedId, State, Studbook } from "../../../protocol.gen";
import { Meter } from "../../kit/displays/meter";
import { Note } from "../../kit/displays/note";
import { BreedTags } from "../../shared/bird-widgets/tags";
import { birdsOf, type OwnBird } from "../../shared/birds/roster";
import { specimenOf } from "../../shared/birds/specimen";
import { rules } from "../../text/catalog";
import { STATS } from "../../text/stats-and-roles";
import { Plate } from "./plate";

const CLASS_LURES: Record<BreedClass, string> = {
  racing: "No lure draws racers. They are likeliest when few anchors, rollers and show birds fly.",
  flying: "Anchors and rollers in the flock draw flying breeds.",
  fancy: "Show birds in the flock draw fancy breeds.",
};

function rarityLure({ rarity, class: kind }: Breed): string {
  // Show birds raise the rarity too, but what they draw is mostly fancy.
  const lures = kind === "fancy" ? "High flyers and show birds" : "High flyers";
  switch (rarity) {
    case "common":
      return "Most strays are common.";
    case "legendary":
    case "mythic":
      return `${lures} better the odds of a ${rarity} stray, but it takes luck and many days.`;
    default:
      return `${lures} make ${rarity} strays likelier.`;
  }
}

function BreedFacts({ breed, isCaught }: { breed: Breed; isCaught: boolean }) {
  return (
    <>
      <BreedTags breed={breed} />
      <p>
        {breed.description} <span class="soft">Origin: {breed.origin}.</span>
      </p>
      <Note Icon={Magnet} tone="warn">
        {CLASS_LURES[breed.class]} {rarityLure(breed)}
      </Note>
      {breed.rarity === "common" && <Note Icon={Store}>The shop sells this breed.</Note>}
      {isCaught ? (
        <Note Icon={BadgeCheck} tone="good">
          You have caught one.
        </Note>
      ) : (
        <Note Icon={HandCoins}>The first that you catch earns a reward.</Note>
      )}
      <div class="meters">
        {STATS.map(({ stat, label, Icon }) => (
          <Meter key={stat} label={label} Icon={Icon} value={breed[stat]} />
        ))}
      </div>
    </>
  );
}

interface ClassProps {
  kind: BreedClass;
  book: Studbook;
  birds: OwnBird[];
}

function ClassOfBreeds({ kind, book, birds }: ClassProps) {
  const all = Object.entries(rules().breeds) as [BreedId, Breed][];
  const breeds = all.filter(([, breed]) => breed.class === kind);
  const owned = breeds.filter(([id]) => book.breeds_owned.includes(id));
  return (
    <section class="stack">
      <div class="plates-head">
        <h3 class="capital">{kind} breeds</h3>
        <span class="tag">
          {owned.length} of {breeds.length}
        </span>
        <p class="soft small">{CLASS_LURES[kind]}</p>
      </div>
      <ul class="plates">
        {breeds.map(([id, breed]) => {
          const isCaught = book.breeds_caught.includes(id);
          const caption = (
            <span class={`rarity-${breed.rarity}`}>
              {isCaught && <BadgeCheck aria-label="caught" />} {breed.rarity}
            </span>
          );
          return (
            <Plate
              key={id}
              id={id}
              name={breed.name}
              bird={birds.find((bird) => bird.breed === id && !bird.cross) ?? specimenOf(id)}
              owned={book.breeds_owned.includes(id)}
              caption={caption}
            >
              <BreedFacts breed={breed} isCaught={isCaught} />
            </Plate>
          );
        })}
      </ul>
    </section>
  );
}

export function Breeds({ book, state }: { book: Studbook; state: State }) {
  const birds = birdsOf(state);
  return (
    <>
      {(Object.keys(CLASS_LURES) as BreedClass[]).map((kind) => (
        <ClassOfBreeds key={kind} kind={kind} book={book} birds={birds} />
      ))}
    </>
  );
}
