// Choosing a cock and a hen, seeing what they may hatch, and setting them on eggs.

import { useSignal } from "@preact/signals";
import { Egg, HeartHandshake, Hourglass, Plus } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { PairingPreview, Refusal, Sex, State } from "../../../protocol.gen";
import { courting } from "../../../state/nests";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { focusSheet, Sheet } from "../../kit/panels/sheet";
import { openPage } from "../../route";
import { capitalised, gold } from "../../text/wording";
import { KeepHome } from "../bird-widgets/keep-home";
import { type AnyBird, birdsOf, type OwnBird } from "../birds/roster";
import { Portrait } from "../portraits/portrait";
import { Candidates } from "./candidates";
import { forgetMates, mates } from "./chosen-pair";
import { Preview } from "./preview";

const SEXES = ["cock", "hen"] as const;

interface SlotProps {
  sex: Sex;
  bird?: Pick<AnyBird, "id" | "name" | "breed" | "sex" | "looks">;
  open: boolean;
  onPress: () => void;
}

export function Slot({ sex, bird, open, onPress }: SlotProps) {
  return (
    <button type="button" class={`row slot ${sex}`} aria-expanded={open} onClick={onPress}>
      {bird ? (
        <Portrait of={bird} />
      ) : (
        <span class="portrait small">
          <Plus aria-hidden />
        </span>
      )}
      <span class="row-text">
        <small>{capitalised(sex)}</small>
        <b>
          <bdi>{bird?.name ?? "Choose"}</bdi>
        </b>
      </span>
    </button>
  );
}

export function PairingRefusal({ refusal, birds }: { refusal: Refusal; birds: OwnBird[] }) {
  const habitual = birds.filter((bird) => bird.flew_today && bird.in_usual_flock);
  return (
    <Note Icon={Hourglass} tone="warn">
      <p role="status">{refusal.message}</p>
      {habitual.length > 0 && <KeepHome birds={habitual} />}
    </Note>
  );
}

interface PairProps {
  cock: OwnBird;
  hen: OwnBird;
  preview: PairingPreview;
}

function PairButton({ cock, hen, preview: { price, refusal } }: PairProps) {
  async function pair(): Promise<void> {
    if (await act({ type: "nest.pair", cock: cock.id, hen: hen.id, price })) {
      forgetMates();
      openPage("loft", "nests");
    }
  }

  if (refusal) {
    return <PairingRefusal refusal={refusal} birds={[cock, hen]} />;
  }
  return (
    <Button look="primary" Icon={Egg} onPress={pair}>
      Pair them for {gold(price)}
    </Button>
  );
}

export function PairingSheet({ state }: { state: State }) {
  const changing = useSignal<Sex | undefined>(undefined);
  const birds = birdsOf(state);
  const [cock, hen] = SEXES.map((sex) => birds.find((bird) => bird.id === mates[sex].value));
  const chosen = { cock, hen };
  const open = changing.value ?? SEXES.find((sex) => !chosen[sex]);
  const { answer, error, isStale } = useQuery(
    cock && hen && { type: "nest.preview", cock: cock.id, hen: hen.id },
  );
  const pair = !open && !isStale && cock && hen && answer && { cock, hen, preview: answer };

  useEffect(() => {
    courting.value = { cock: cock?.id, hen: hen?.id };
    return () => {
      courting.value = undefined;
    };
  }, [cock?.id, hen?.id]);

  function choose(bird: OwnBird): void {
    mates[bird.sex].value = bird.id;
    changing.value = undefined;
    focusSheet();
  }

  function toggle(sex: Sex): void {
    changing.value = changing.value === sex ? undefined : sex;
  }

  return (
    <Sheet
      title={open ? `Choose a ${open}` : "Their chicks"}
      roomy
      onBack={() => openPage("loft", "nests")}
      pinned={
        <div class="two-up">
          {SEXES.map((sex) => (
            <Slot
              key={sex}
              sex={sex}
              bird={chosen[sex]}
              open={open === sex}
              onPress={() => toggle(sex)}
            />
          ))}
        </div>
      }
      scrollKey={open}
      footer={pair && <PairButton {...pair} />}
    >
      {open && (
        <Candidates
          sex={open}
          mate={open === "cock" ? hen : cock}
          state={state}
          onChoose={choose}
        />
      )}
      {open === "cock" && (
        <Button Icon={HeartHandshake} onPress={() => openPage("market", "stud")}>
          Hire a stud
        </Button>
      )}
      {!open &&
        (pair ? (
          <Preview parents={[pair.cock, pair.hen]} preview={pair.preview} />
        ) : (
          <QueryStatus error={error} />
        ))}
    </Sheet>
  );
}
