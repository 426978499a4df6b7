// In a habitat, the status bar shows the pet's own time of day, and still the loft's dusk.

import { Moon, Sun, Thermometer } from "lucide-preact";
import type { Pet, Species } from "../../../protocol.gen";
import { Bar } from "../../kit/displays/meter";
import { rules } from "../../text/catalog";
import { celsius, timeOfDay } from "../../text/wording";
import { DuskTimer } from "./dusk-timer";

export function PetClock({ species, pet }: { species: Species; pet: Pet }) {
  const { waking_minute, bedtime_minute } = rules().pets[species];
  const daytime = pet.minute >= waking_minute && pet.minute < bedtime_minute;
  const SkyIcon = daytime ? Sun : Moon;
  return (
    <div class="day-clock pet-clock" title={`Bedtime is at ${timeOfDay(bedtime_minute)}`}>
      <span class={`day-sun ${daytime ? "" : "night"}`}>
        <SkyIcon aria-hidden />
      </span>
      <p>
        <b>{timeOfDay(pet.minute)}</b>
        <DuskTimer words="loft's dusk in" />
      </p>
      <div class="clock-foot">
        <Bar
          value={daytime ? pet.minute - waking_minute : 0}
          max={bedtime_minute - waking_minute}
          colour="gold"
        />
        <small class="pet-temperature">
          <Thermometer aria-hidden />
          {celsius(pet.temperature_c)}
        </small>
      </div>
    </div>
  );
}
