// What a pair may hatch: colours and their odds, potentials, breed and inbreeding.

import { BadgeCheck, CircleHelp, EyeOff, GitFork, Medal, Sparkles } from "lucide-preact";
import type { PairingPreview } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { Note, type Tone } from "../../kit/displays/note";
import { openBird } from "../../route";
import { breedOf, sharesOf } from "../../text/catalog";
import { STATS, TYPE } from "../../text/stats-and-roles";
import { percent } from "../../text/wording";
import { BloodBar } from "../bird-widgets/blood";
import type { AnyBird } from "../birds/roster";
import { OrderChances } from "../orders/chances";
import { Brood, odds } from "./brood";

function Certainty({ exact, parents }: { exact: boolean; parents: AnyBird[] }) {
  if (exact) {
    return (
      <Note Icon={BadgeCheck} tone="good">
        <b>These odds are exact:</b> you know both parents' genes.
      </Note>
    );
  }
  const untested = parents.filter((bird) => !bird.genes);
  if (untested.some((bird) => !game.value?.birds[bird.id])) {
    return (
      <Note Icon={CircleHelp}>
        <b>These odds are estimates,</b> which allow for hidden genes: the stud has had no DNA test.
      </Note>
    );
  }
  return (
    <Note Icon={CircleHelp}>
      <b>These odds are estimates,</b> which allow for hidden genes. For exact ones, test the DNA of{" "}
      {untested.map((bird, index) => (
        <span key={bird.id}>
          {index > 0 && " and "}
          <a
            href={`#/loft/bird/${bird.id}`}
            onClick={(event) => {
              event.preventDefault();
              openBird(bird.id);
            }}
          >
            <bdi>{bird.name}</bdi>
          </a>
        </span>
      ))}
      .
    </Note>
  );
}

function Potentials({ potentials, type }: Required<Pick<PairingPreview, "potentials" | "type">>) {
  const stats = STATS.map((look) => ({ ...look, ...potentials[look.stat] }));
  return (
    <section class="meters" aria-label="Potentials">
      <div class="section-head">
        <h3>Potentials and type</h3>
        <small class="soft">of nine chicks in ten</small>
      </div>
      {[...stats, { ...TYPE, ...type }].map(({ label, Icon, least, mean, most }) => (
        <div key={label} class="meter inset" title={`${mean} on average`}>
          <Icon aria-hidden />
          <span>{label}</span>
          <span
            class="bar span-bar"
            aria-hidden
            style={{ "--least": least, "--mean": mean, "--most": most }}
          />
          <b class="meter-reading">
            {least}–{most}
          </b>
        </div>
      ))}
    </section>
  );
}

/** From the closest: the least coefficient of each, and the pairing that gives just that. */
const CLOSENESS: { least: number; tone: Tone; verdict: string; like: string }[] = [
  { least: 0.3, tone: "bad", verdict: "Heavily inbred", like: "closer than brother and sister" },
  {
    least: 0.2,
    tone: "bad",
    verdict: "Closely inbred",
    like: "about as close as brother and sister",
  },
  { least: 0.1, tone: "warn", verdict: "Inbred", like: "about as close as uncle and niece" },
  { least: 0.045, tone: "plain", verdict: "Line-bred", like: "about as close as first cousins" },
  { least: 0, tone: "plain", verdict: "Barely related", like: "farther apart than first cousins" },
];

function Inbreeding({ inbreeding }: { inbreeding: number }) {
  const closeness = inbreeding > 0 && CLOSENESS.find(({ least }) => inbreeding >= least);
  if (!closeness) {
    return (
      <Note Icon={GitFork} tone="good">
        <b>No inbreeding.</b> The two share no known forebear.
      </Note>
    );
  }
  return (
    <Note Icon={GitFork} tone={closeness.tone}>
      <b>
        {closeness.verdict}: {percent(inbreeding, 3)}.
      </b>{" "}
      The two are {closeness.like}. That brings out hidden colours, but lowers the chicks'
      potentials.
    </Note>
  );
}

function Breed({ preview }: { preview: PairingPreview }) {
  const shares = sharesOf(preview.blood);
  const { name, class: kind } = breedOf(preview);
  if (shares.length < 2) {
    return (
      <Note Icon={Sparkles}>
        The chicks will be pure <b>{name}</b>.
      </Note>
    );
  }
  return (
    <Note Icon={Sparkles} tone={preview.cross ? "plain" : "good"}>
      {preview.cross ? (
        <p>
          <b>The chicks will be crosses,</b> in the {kind} class and with no role. Pair one back to
          a pure bird to grade up: three quarters of a breed's blood counts as that breed.
        </p>
      ) : (
        <p>
          <b>Graded up.</b> The chicks will have enough of its blood to count as <b>{name}</b>.
        </p>
      )}
      <BloodBar blood={preview.blood} />
    </Note>
  );
}

function Firsts({ preview }: { preview: PairingPreview }) {
  const firsts = preview.chicks.filter(({ unclaimed }) => unclaimed);
  if (firsts.length === 0) {
    return null;
  }
  const chance = firsts.reduce((sum, chick) => sum + chick.chance, 0);
  return (
    <Note Icon={Medal} tone="warn">
      <b>A first for the realm: {odds(chance)} a chick.</b> That is the chance of a colour that
      nobody has bred in this breed. The{" "}
      <a href={`#/studbook/register?breed=${preview.breed}`}>register</a> credits whoever hatches it
      first.
    </Note>
  );
}

interface PreviewProps {
  /** Left out if one of them is a neighbour's bird, of which only the looks are known. */
  parents?: AnyBird[];
  preview: PairingPreview;
}

export function Preview({ parents, preview }: PreviewProps) {
  const { potentials, type } = preview;
  return (
    <>
      {preview.white_almond && (
        <Note Icon={EyeOff} tone="bad">
          <b>Almond to almond.</b> Some sons will have two copies: near white, with poor eyes.
          Fanciers pair an almond with a bird that is not.
        </Note>
      )}
      <Brood sex="cock" preview={preview} />
      <Brood sex="hen" preview={preview} />
      <OrderChances orders={preview.orders} />
      <Firsts preview={preview} />
      {parents ? (
        <Certainty exact={preview.exact} parents={parents} />
      ) : (
        <Note Icon={CircleHelp}>
          <b>These odds go by its looks alone.</b> A neighbour's bird cannot be tested, and its
          potentials are its keeper's secret until the chicks hatch.
        </Note>
      )}
      {potentials && type && <Potentials potentials={potentials} type={type} />}
      <Inbreeding inbreeding={preview.inbreeding} />
      <Breed preview={preview} />
    </>
  );
}
