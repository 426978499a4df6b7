// The macaw's tricks: training them, and showing them for coins.

import {
  Feather,
  Hand,
  Lock,
  type LucideIcon,
  MessageCircle,
  Music,
  RotateCw,
} from "lucide-preact";
import type { Pet, Trick, TrickSkill } from "../../../../protocol.gen";
import { act } from "../../../kit/connection/act";
import { Button } from "../../../kit/controls/button";
import { Bar } from "../../../kit/displays/meter";
import { rules } from "../../../text/catalog";
import { TRICK_NAMES } from "../../../text/pets";
import { gold, percent } from "../../../text/wording";
import { Intro } from "./intro";
import type { PetProps } from "./props";
import { Row } from "./row";

const ICONS: Record<Trick, LucideIcon> = {
  wave: Hand,
  turn: RotateCw,
  wings: Feather,
  dance: Music,
  hello: MessageCircle,
};

function prospect({ can_perform, pay }: TrickSkill): string {
  if (!can_perform) {
    return `show at ${rules().pets.skill_to_perform}`;
  }
  return pay > 0 ? `pays ${gold(pay)}` : "paid today";
}

function OpenTrick({ pet, trick, skill }: { pet: Pet; trick: Trick; skill: TrickSkill }) {
  const name = TRICK_NAMES[trick];
  return (
    <Row
      Icon={ICONS[trick]}
      title={
        <>
          {name} <Bar value={skill.skill} />
        </>
      }
      detail={`Skill ${Math.floor(skill.skill)} · ${prospect(skill)}`}
    >
      <Button
        label={`Train ${name}`}
        blocked={!!pet.hindrance}
        onPress={() => act({ type: "macaw.train", trick })}
      >
        Train
      </Button>
      <Button
        look={skill.pay > 0 ? "primary" : "plain"}
        label={`Show ${name}`}
        blocked={!!pet.hindrance || !skill.can_perform}
        onPress={() => act({ type: "macaw.perform", trick })}
      >
        Show
      </Button>
    </Row>
  );
}

export function TricksTab({ pet }: PetProps) {
  const { tricks, skill_to_unlock_next } = rules().pets;
  return (
    <>
      <Intro pet={pet}>
        A lesson works <b>{percent(pet.training_chance ?? 0)}</b> of the time at this stamina.
      </Intro>
      <ul class="pet-rows">
        {tricks.map((trick, index) => {
          const skill = pet.tricks?.[trick];
          if (skill?.unlocked) {
            return <OpenTrick key={trick} pet={pet} trick={trick} skill={skill} />;
          }
          const before = TRICK_NAMES[tricks[index - 1] ?? trick];
          const detail = `Opens at skill ${skill_to_unlock_next} in ${before}`;
          return <Row key={trick} Icon={Lock} title={TRICK_NAMES[trick]} detail={detail} />;
        })}
      </ul>
    </>
  );
}
