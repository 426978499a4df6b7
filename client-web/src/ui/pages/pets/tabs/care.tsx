// Water, cleaning and warmth.

import { Droplet, Sparkles, Thermometer } from "lucide-preact";
import type { Climate, Pet } from "../../../../protocol.gen";
import { act } from "../../../kit/connection/act";
import { Button } from "../../../kit/controls/button";
import { Segments } from "../../../kit/controls/choice";
import { rules } from "../../../text/catalog";
import { celsius } from "../../../text/wording";
import type { PetProps } from "./props";
import { Row } from "./row";

const BY_HAND = { natural: "Off", warm: "Heat lamp", cool: "Mister" };

const APPLIANCE_NAMES: Record<Pet["appliance"], string> = {
  none: "",
  lamp: "under the lamp",
  mister: "in the mist",
};

function Warmth({ species, pet }: PetProps) {
  const { comfortable_from_c, comfortable_to_c, lower_critical_c } = rules().pets[species];
  const options = pet.owned.includes("thermostat")
    ? { ...BY_HAND, automatic: "Thermostat" }
    : BY_HAND;
  const outside = pet.appliance === "none" ? "" : `, ${celsius(pet.weather_c)} without`;
  return (
    <>
      <ul class="pet-rows">
        <Row
          Icon={Thermometer}
          title={`${celsius(pet.temperature_c)} ${APPLIANCE_NAMES[pet.appliance]}${outside}`}
          detail={`It likes ${comfortable_from_c} to ${celsius(comfortable_to_c)}. Below ${celsius(lower_critical_c)} it burns more food to keep warm.`}
        />
      </ul>
      <Segments<Climate>
        label="Climate"
        options={options}
        chosen={pet.climate}
        onChoose={(climate) => act({ type: "pet.climate", species, climate })}
      />
    </>
  );
}

export function CareTab(props: PetProps) {
  const { species, pet } = props;
  const water =
    pet.dish_ml === undefined
      ? `${Math.round(pet.needs.water)}% fresh`
      : `${pet.dish_ml} of ${rules().pets.dish_max_ml} mL in the dish`;
  return (
    <>
      <ul class="pet-rows">
        <Row Icon={Droplet} title="Water" detail={water}>
          <Button label="Refill the water" onPress={() => act({ type: "pet.water", species })}>
            Refill
          </Button>
        </Row>
        {pet.needs.hygiene !== undefined && (
          <Row
            Icon={Sparkles}
            title="The aviary"
            detail={`${Math.round(pet.needs.hygiene)}% clean`}
          >
            <Button label="Clean the aviary" onPress={() => act({ type: "macaw.clean" })}>
              Clean
            </Button>
          </Row>
        )}
      </ul>
      <Warmth {...props} />
    </>
  );
}
