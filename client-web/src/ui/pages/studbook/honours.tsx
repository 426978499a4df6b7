// The loft's tally, its living champions, and the birds that lived out their days in it.

import { Award } from "lucide-preact";
import type { Relative, State, Studbook } from "../../../protocol.gen";
import { Section } from "../../kit/displays/section";
import { openPedigree } from "../../route";
import { CardOpener } from "../../shared/bird-widgets/card-opener";
import { BirdSummary } from "../../shared/bird-widgets/row";
import { birdsOf, type OwnBird } from "../../shared/birds/roster";
import { LoftTotals } from "../../shared/loft/totals";
import { Portrait } from "../../shared/portraits/portrait";
import { breedOf, rules } from "../../text/catalog";
import { age, counted } from "../../text/wording";

function deedsOf({ chicks, longest_toss_km }: Relative): string[] {
  return [
    ...(chicks > 0 ? [counted(chicks, "chick")] : []),
    ...(longest_toss_km > 0 ? [`Home from ${longest_toss_km} km`] : []),
  ];
}

function Retired({ book }: { book: Studbook }) {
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

function prizesOf({ race_wins, rosettes }: OwnBird): number {
  return race_wins + rosettes;
}

function Champions({ state }: { state: State }) {
  const champions = birdsOf(state)
    .filter((bird) => prizesOf(bird) > 0)
    .sort((one, other) => prizesOf(other) - prizesOf(one));
  if (champions.length === 0) {
    return (
      <p class="soft small inset">
        Win a <a href="#/races">race</a>, or a rosette at a <a href="#/shows">show</a>, and the bird
        is named here.
      </p>
    );
  }
  return (
    <ul class="rows" aria-label="Champions">
      {champions.map((bird) => (
        <li key={bird.id}>
          <CardOpener bird={bird.id}>
            <BirdSummary bird={bird}>
              <span class="roles">
                {bird.race_wins > 0 && (
                  <span class="tag tone-warn">{counted(bird.race_wins, "win")}</span>
                )}
                {bird.rosettes > 0 && (
                  <span class="tag tone-warn">{counted(bird.rosettes, "rosette")}</span>
                )}
              </span>
            </BirdSummary>
          </CardOpener>
        </li>
      ))}
    </ul>
  );
}

export function Honours({ book, state }: { book: Studbook; state: State }) {
  return (
    <>
      <LoftTotals loft={state.loft} />
      <Section title="Champions">
        <Champions state={state} />
      </Section>
      <Section title="The latest to retire">
        <Retired book={book} />
      </Section>
    </>
  );
}
