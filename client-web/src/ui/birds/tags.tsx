import type { Breed, Rarity } from "../../protocol.gen";
import { ROLES } from "./traits";

function RarityTag({ rarity }: { rarity: Rarity }) {
  return <span class={`tag capital rarity-${rarity}`}>{rarity}</span>;
}

export function RoleTags({ breed }: { breed: Breed }) {
  return (
    <>
      {breed.roles.map((role) => {
        const { label, Icon, draws } = ROLES[role];
        return (
          <span key={role} class="tag" title={draws}>
            <Icon aria-hidden />
            {label}
          </span>
        );
      })}
    </>
  );
}

export function BreedTags({ breed }: { breed: Breed }) {
  return (
    <span class="tags">
      <RarityTag rarity={breed.rarity} />
      <span class="tag capital">{breed.class}</span>
      <RoleTags breed={breed} />
    </span>
  );
}
