import type { Blood } from "../../../protocol.gen";
import { breedOf, sharesOf } from "../../text/catalog";
import { apportioned, percent } from "../../text/wording";

/** A share is shown to a hundredth of a percent. */
const WHOLE = 10_000;
const DIGITS = 4;

/** They add up to 100%. The server keeps only the largest shares, so the rest go together. */
function partsOf(blood: Blood): { name: string; share: number }[] {
  const known = sharesOf(blood).map((part) => ({ name: breedOf(part).name, share: part.share }));
  const rest = known.reduce((left, { share }) => left - share, 1);
  const parts = rest * WHOLE < 1 ? known : [...known, { name: "other breeds", share: rest }];
  const rounded = apportioned(
    parts.map(({ share }) => share),
    WHOLE,
  );
  return parts
    .map(({ name }, index) => ({ name, share: (rounded[index] ?? 0) / WHOLE }))
    .filter(({ share }) => share > 0);
}

/** Empty for a pure bird. */
export function bloodInWords(blood: Blood = {}): string {
  const parts = partsOf(blood).map(({ name, share }) => `${name} ${percent(share, DIGITS)}`);
  return parts.length > 1 ? parts.join(", ") : "";
}

/** Each breed's share of a bird, as a divided bar and in words. */
export function BloodBar({ blood }: { blood: Blood }) {
  const parts = partsOf(blood);
  return (
    <div class="blood">
      <div class="blood-bar" aria-hidden>
        {parts.map(({ name, share }) => (
          <span key={name} style={{ width: `${100 * share}%` }} />
        ))}
      </div>
      <ul aria-label="Blood">
        {parts.map(({ name, share }) => (
          <li key={name}>
            <b>{percent(share, DIGITS)}</b> {name}
          </li>
        ))}
      </ul>
    </div>
  );
}
