import type { Blood } from "../../protocol.gen";
import { breedOf, sharesOf } from "../catalog";
import { percent } from "../wording";

/** Empty for a pure bird. */
export function bloodInWords(blood: Blood = {}): string {
  const parts = sharesOf(blood).map((part) => `${breedOf(part).name} ${percent(part.share, 3)}`);
  return parts.length > 1 ? parts.join(", ") : "";
}

/** Each breed's share of a bird, as a divided bar and in words. */
export function BloodBar({ blood }: { blood: Blood }) {
  const shares = sharesOf(blood);
  return (
    <div class="blood">
      <div class="blood-bar" aria-hidden>
        {shares.map(({ breed, share }) => (
          <span key={breed} style={{ width: `${100 * share}%` }} />
        ))}
      </div>
      <ul aria-label="Blood">
        {shares.map(({ breed, share }) => (
          <li key={breed}>
            <b>{percent(share, 3)}</b> {breedOf({ breed }).name}
          </li>
        ))}
      </ul>
    </div>
  );
}
