import { Mars, Venus } from "lucide-preact";
import type { Breed, Rarity, Sex } from "../../protocol.gen";
import { ROLES } from "./traits";

export function SexMark({ sex }: { sex: Sex }) {
  const Icon = sex === "cock" ? Mars : Venus;
  return <Icon class={`sex-mark ${sex}`} role="img" aria-label={sex} />;
}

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

export function BreedTags({ breed, cross }: { breed: Breed; cross?: boolean }) {
  return (
    <span class="tags">
      {cross ? <span class="tag">Cross</span> : <RarityTag rarity={breed.rarity} />}
      <span class="tag capital">{breed.class}</span>
      <RoleTags breed={breed} />
    </span>
  );
}
