// What there is to buy for a pet, and to put up or wear.

import {
  Backpack,
  Bath,
  Bell,
  BellRing,
  Flower,
  Glasses,
  HardHat,
  Lasso,
  type LucideIcon,
  MirrorRound,
  Ribbon,
  Spool,
  Sprout,
  ThermometerSun,
  Volleyball,
} from "lucide-preact";
import type { PetItem } from "../../../../protocol.gen";
import { act } from "../../../kit/connection/act";
import { Button } from "../../../kit/controls/button";
import { ITEM_NAMES } from "../../../text/pets";
import { capitalised } from "../../../text/wording";
import { type ItemFacts, itemsOf, type PetProps } from "./props";
import { PriceButton, Row } from "./row";

const ITEMS: Record<PetItem, { Icon: LucideIcon; blurb: string }> = {
  rope: { Icon: Lasso, blurb: "Knotted, and good to chew" },
  bells: { Icon: Bell, blurb: "For a bird that likes a din" },
  mirror: { Icon: MirrorRound, blurb: "Who is that pretty bird?" },
  ferns: { Icon: Sprout, blurb: "A corner of rainforest" },
  bath: { Icon: Bath, blurb: "The height of luxury" },
  ball: { Icon: Volleyball, blurb: "An old favourite" },
  yarn_ball: { Icon: Spool, blurb: "Soft, and soon stops" },
  jingle_ball: { Icon: BellRing, blurb: "Smooth, and rolls far" },
  flower: { Icon: Flower, blurb: "Tucked among the spines" },
  scarf: { Icon: Ribbon, blurb: "For looks, not for warmth" },
  hat: { Icon: HardHat, blurb: "Very dapper" },
  glasses: { Icon: Glasses, blurb: "For a scholarly air" },
  satchel: { Icon: Backpack, blurb: "Every explorer has one" },
  thermostat: { Icon: ThermometerSun, blurb: "Works lamp and mister for you" },
};

interface Shelf {
  kind: ItemFacts["kind"];
  heading: string;
  /** For things that are put on and taken off. */
  verbs?: { on: string; off: string };
}

const SHELVES: Shelf[] = [
  {
    kind: "decoration",
    heading: "Decorations add happiness",
    verbs: { on: "Put up", off: "Take down" },
  },
  {
    kind: "accessory",
    heading: "Accessories add finery",
    verbs: { on: "Put on", off: "Take off" },
  },
  { kind: "toy", heading: "Toys" },
  { kind: "appliance", heading: "Comfort" },
];

interface ThingProps extends PetProps {
  item: PetItem;
  price: number;
  verbs: Shelf["verbs"];
}

function ThingAction({ species, pet, coins, item, price, verbs }: ThingProps) {
  const name = ITEM_NAMES[item];
  if (!pet.owned.includes(item)) {
    const buy = () => act({ type: "pet.buy", species, item, price });
    return <PriceButton action={`Buy the ${name}`} price={price} coins={coins} onPress={buy} />;
  }
  if (!verbs) {
    return <span class="tag tone-good">Yours</span>;
  }
  const on = !pet.in_use.includes(item);
  const verb = on ? verbs.on : verbs.off;
  return (
    <Button
      label={`${verb} the ${name}`}
      onPress={() => act({ type: "pet.use", species, item, on })}
    >
      {verb}
    </Button>
  );
}

export function ThingsTab(props: PetProps) {
  const stocked = SHELVES.filter(({ kind }) => itemsOf(props.species, kind).length > 0);
  return (
    <>
      {stocked.map(({ kind, heading, verbs }) => (
        <section key={kind}>
          <div class="section-head">
            <h3>{heading}</h3>
          </div>
          <ul class="pet-rows">
            {itemsOf(props.species, kind).map(([item, { price }]) => (
              <Row
                key={item}
                Icon={ITEMS[item].Icon}
                title={capitalised(ITEM_NAMES[item])}
                detail={ITEMS[item].blurb}
              >
                <ThingAction {...props} item={item} price={price} verbs={verbs} />
              </Row>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
