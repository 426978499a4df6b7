// The colours that a pair's sons or daughters may have, with their odds.

import { Medal } from "lucide-preact";
import type { Looks, PairingPreview, Sex } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { useToggle } from "../../kit/hooks/toggle";
import { oneIn, percent } from "../../text/wording";
import { SexMark } from "../bird-widgets/tags";
import { Portrait } from "../portraits/portrait";

const FIRST_SHOWN = 3;
const SHARE_OF_A_SEX = 0.5;
const LONG_SHOT = 0.01;

export function odds(chance: number): string {
  return chance < LONG_SHOT && chance > 0 ? oneIn(chance) : percent(chance, chance < 0.1 ? 2 : 3);
}

interface Kind {
  words: string;
  looks: Looks;
  /** Among chicks of its sex. */
  chance: number;
  /** It would be a first for the register. */
  unclaimed?: true;
}

/** The likeliest first. Looks with one name, such as almonds of every ground colour, are one kind. */
function kindsOf({ chicks }: PairingPreview, sex: Sex): Kind[] {
  const kinds = new Map<string, Kind>();
  for (const { looks, chance, unclaimed } of chicks.filter((chick) => chick.sex === sex)) {
    const words = looks.flecked && !looks.almond ? `${looks.words}, flecked` : looks.words;
    const kind = kinds.get(words) ?? { words, looks, unclaimed, chance: 0 };
    kinds.set(words, { ...kind, chance: kind.chance + chance / SHARE_OF_A_SEX });
  }
  return [...kinds.values()].sort((one, other) => other.chance - one.chance);
}

export function Brood({ sex, preview }: { sex: Sex; preview: PairingPreview }) {
  const [showAll, toggleAll] = useToggle();
  const { breed, blood, cross } = preview;
  const title = sex === "cock" ? "Sons" : "Daughters";
  const chicks = kindsOf(preview, sex);
  const shown = showAll ? chicks : chicks.slice(0, FIRST_SHOWN);
  const rest = 1 - shown.reduce((sum, chick) => sum + chick.chance, 0);
  return (
    <section>
      <div class="section-head">
        <h3>
          <SexMark sex={sex} /> {title}
        </h3>
        {chicks.length > FIRST_SHOWN && (
          <Button look="quiet" onPress={toggleAll}>
            {showAll ? "Show fewer" : `Other colours: ${odds(rest)}`}
          </Button>
        )}
      </div>
      <ul class="brood" aria-label={title}>
        {shown.map(({ words, looks, chance, unclaimed }) => (
          <li key={words}>
            <Portrait of={{ id: "1", breed, blood, cross, sex, looks }} size="medium" />
            <b>{odds(chance)}</b>
            <small class="capital">{words}</small>
            {unclaimed && (
              <span class="tag tone-warn">
                <Medal aria-hidden /> A first
              </span>
            )}
          </li>
        ))}
      </ul>
      {showAll && preview.other_chance > 0 && rest > 0.0001 && (
        <p class="soft small inset">Rarer colours still: {odds(rest)} in all.</p>
      )}
    </section>
  );
}
