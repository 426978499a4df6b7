import { Mars, Venus } from "lucide-preact";
import type { Breed, Rarity, Sex } from "../../../protocol.gen";
import { ExplainedTag } from "../../kit/displays/explained";
import { ROLES } from "../../text/stats-and-roles";

export function SexMark({ sex }: { sex: Sex }) {
  const Icon = sex === "cock" ? Mars : Venus;
  return <Icon class={`sex-mark ${sex}`} role="img" aria-label={sex} />;
}

function RarityTag({ rarity }: { rarity: Rarity }) {
  return <span class={`tag capital rarity-${rarity}`}>{rarity}</span>;
}

/** `plain` is for a row that is itself a control. */
export function RoleTags({ breed, plain }: { breed: Breed; plain?: boolean }) {
  return (
    <>
      {breed.roles.map((role) => {
        const { label, Icon, draws } = ROLES[role];
        const words = (
          <>
            <Icon aria-hidden />
            {label}
          </>
        );
        return plain ? (
          <span key={role} class="tag" title={draws}>
            {words}
          </span>
        ) : (
          <ExplainedTag key={role} explanation={`${draws}.`}>
            {words}
          </ExplainedTag>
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
