// Cuddles, rest, and each pet's games.

import { AlarmClock, Feather, Hand, Heart, Moon, Puzzle, Volleyball } from "lucide-preact";
import type { Pet, PetItem } from "../../../../protocol.gen";
import { keeperSignal } from "../../../../state/keeper";
import { act } from "../../../kit/connection/act";
import { Button } from "../../../kit/controls/button";
import { Segments } from "../../../kit/controls/choice";
import { rangeOf, rules } from "../../../text/catalog";
import { ITEM_NAMES } from "../../../text/pets";
import { capitalised, timeOfDay } from "../../../text/wording";
import { Intro } from "./intro";
import { Launcher } from "./launcher";
import { isOccupied, itemsOf, type PetProps } from "./props";

const swingDegrees = keeperSignal(35);
const ballSpeed = keeperSignal(1);
const favouriteToy = keeperSignal<PetItem>("ball");

function toyInHand(pet: Pet): PetItem {
  return pet.owned.includes(favouriteToy.value) ? favouriteToy.value : "ball";
}

export function pushSwing(): Promise<boolean> {
  return act({ type: "macaw.swing", amplitude_deg: swingDegrees.value });
}

export function rollBall(pet: Pet): Promise<boolean> {
  return act({ type: "hedgehog.roll", toy: toyInHand(pet), speed_m_s: ballSpeed.value });
}

function Swing({ pet }: { pet: Pet }) {
  return (
    <Launcher
      label="Swing"
      range={rangeOf("macaw.swing", "amplitude_deg")}
      step={1}
      amount={swingDegrees}
      reading={(degrees) => `from ${degrees}°`}
    >
      <Button Icon={Hand} shortcut="P" blocked={!!pet.hindrance} onPress={pushSwing}>
        Push
      </Button>
    </Launcher>
  );
}

function Ball({ pet }: { pet: Pet }) {
  const toys = itemsOf("hedgehog", "toy").filter(([toy]) => pet.owned.includes(toy));
  const options = Object.fromEntries(toys.map(([toy]) => [toy, capitalised(ITEM_NAMES[toy])]));

  function choose(toy: PetItem): void {
    favouriteToy.value = toy;
  }

  return (
    <>
      <Launcher
        label="Ball"
        range={rangeOf("hedgehog.roll", "speed_m_s")}
        step={0.1}
        amount={ballSpeed}
        reading={(speed) => `at ${speed.toFixed(1)} m/s`}
      >
        <Button
          Icon={Volleyball}
          shortcut="P"
          blocked={!!pet.hindrance}
          onPress={() => rollBall(pet)}
        >
          Roll
        </Button>
      </Launcher>
      {toys.length > 1 && (
        <Segments label="Toy" options={options} chosen={toyInHand(pet)} onChoose={choose} />
      )}
    </>
  );
}

function MacawGames({ pet }: { pet: Pet }) {
  return (
    <>
      <Button Icon={Feather} blocked={!!pet.hindrance} onPress={() => act({ type: "macaw.fly" })}>
        Fly
      </Button>
      <Button Icon={Puzzle} blocked={!!pet.hindrance} onPress={() => act({ type: "macaw.play" })}>
        Toy
      </Button>
    </>
  );
}

export function PlayTab({ species, pet }: PetProps) {
  const occupied = isOccupied(pet);
  return (
    <>
      <Intro pet={pet}>
        Play is fun but tiring, and rest brings the stamina back. Bedtime is at{" "}
        {timeOfDay(rules().pets[species].bedtime_minute)}.
      </Intro>
      <div class="pastimes">
        <Button
          Icon={Heart}
          blocked={occupied}
          onPress={() => act({ type: "pet.cuddle", species })}
        >
          Cuddle
        </Button>
        {species === "macaw" && <MacawGames pet={pet} />}
        {pet.task.doing === "sleeping" ? (
          <Button Icon={AlarmClock} onPress={() => act({ type: "pet.wake", species })}>
            Wake
          </Button>
        ) : (
          <Button Icon={Moon} blocked={occupied} onPress={() => act({ type: "pet.rest", species })}>
            Rest
          </Button>
        )}
      </div>
      {species === "macaw" ? <Swing pet={pet} /> : <Ball pet={pet} />}
    </>
  );
}
