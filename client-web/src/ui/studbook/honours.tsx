// The roll of honour: the birds that lived out their days in this loft.

import { Award } from "lucide-preact";
import type { Relative, Studbook } from "../../protocol.gen";
import { Portrait } from "../birds/portrait";
import { breedOf, rules } from "../catalog";
import { openPedigree } from "../route";
import { age, counted } from "../wording";

function deedsOf({ chicks, longest_toss_km }: Relative): string[] {
  return [
    ...(chicks > 0 ? [counted(chicks, "chick")] : []),
    ...(longest_toss_km > 0 ? [`Home from ${longest_toss_km} km`] : []),
  ];
}

export function Honours({ book }: { book: Studbook }) {
  const retired = Object.entries(book.retired);
  if (retired.length === 0) {
    return (
      <div class="empty no-honours">
        <Award aria-hidden />
        <p>
          No bird has retired yet. At {age(rules().career.retirement_age_days)} a bird gives up its
          perch, and its name is written here.
        </p>
      </div>
    );
  }
  return (
    <ul class="honours" aria-label="Roll of honour">
      {retired.map(([id, bird]) => (
        <li key={id}>
          <button type="button" class="row" title="Its pedigree" onClick={() => openPedigree(id)}>
            <Portrait of={{ id, ...bird }} size="medium" />
            <span class="row-text">
              <b>
                <bdi>{bird.name}</bdi>
              </b>
              <small>{breedOf(bird).name}</small>
              <small>{bird.ring}</small>
              <span class="tags">
                {deedsOf(bird).map((deed) => (
                  <span key={deed} class="tag tone-warn">
                    {deed}
                  </span>
                ))}
              </span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
