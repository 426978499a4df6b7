// Events in words, for the news, the journal and the away report alike.

import {
  Bird,
  Box,
  Caravan,
  Feather,
  Gift,
  HandCoins,
  Heart,
  Mail,
  Megaphone,
  Moon,
  PartyPopper,
  ScrollText,
  ShieldCheck,
  Store,
  Sunset,
  TrendingUp,
  Wheat,
  Wind,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import type {
  BoughtEvent,
  FeedEvent,
  GameEvent,
  HawkEvent,
  StrayArrivedEvent,
  TrapEvent,
} from "../../../protocol.gen";
import { type Message, sentence } from "../../kit/displays/message";
import { breedName, breedOf, rules, townsperson } from "../../text/catalog";
import { HOMES, ITEM_NAMES } from "../../text/pets";
import { counted, gold, withArticle } from "../../text/wording";
import { describeBetweenKeepers, isBetweenKeepers } from "./between-keepers";
import { describeCareerEvent } from "./career";
import { describeContestEvent, describeDerbyEvent } from "./contests";
import { describeDrawnBird, isOfDrawnBird } from "./drawn-birds";
import { describeKeepsakes } from "./keepsakes";
import { describeMix } from "./mixes";

export const TRAP_OUTCOMES: Record<TrapEvent["outcome"], string> = {
  edged_in: "edged closer",
  stayed: "stayed where it was",
  backed_off: "backed off",
  caught: "was caught",
  missed: "slipped out as the Trap fell",
  frightened: "took fright",
  lost_interest: "lost interest and wandered off",
  given_up: "was left in peace",
};

export function feedBill({ coins }: FeedEvent): string {
  return `Feed cost ${gold(coins)}.`;
}

function tellHawk({ name, outcome }: HawkEvent): Message {
  if (outcome === "killed") {
    return { Icon: Feather, tone: "bad", text: sentence("The hawk took ", name, ".") };
  }
  const text = sentence("The hawk stooped on ", name, ", who got away.");
  return { Icon: ShieldCheck, tone: "warn", text };
}

function tellArrival(event: StrayArrivedEvent): ComponentChildren {
  if (event.name) {
    return sentence("Look who came down with the flock: your own lost ", event.name, "!");
  }
  return `A stray came down: ${withArticle(breedOf(event).rarity)} ${breedName(event)}.`;
}

function decorationName(item: string): string {
  return rules().career.decorations[item]?.name.toLowerCase() ?? item;
}

function tellPurchase({ item, coins, name, breed }: BoughtEvent): ComponentChildren {
  const price = ` for ${gold(coins)}.`;
  const kind = breed ? `, ${withArticle(breedOf({ breed }).name)}` : "";
  switch (item) {
    case "trap":
      return `You bought the Trap${price}`;
    case "perches":
      return `You bought more perches${price}`;
    case "bird":
      return sentence("You bought ", name, `${kind},${price}`);
    case "spare_trap":
      return "A neighbour let you have a spare Trap.";
    case "spare_bird":
      return sentence("A neighbour let you have ", name, `${kind}.`);
    case "dna_test":
      return sentence("You had ", name, `'s DNA tested${price}`);
    default:
      return `You bought the ${decorationName(item)}${price}`;
  }
}

export function describeEvent(event: GameEvent): Message {
  switch (event.kind) {
    case "day": {
      const flock = event.flock_size > 0 ? ` ${counted(event.flock_size, "bird")} flew.` : "";
      return { Icon: Sunset, tone: "plain", text: `Dusk.${flock}` };
    }
    case "training": {
      const text = sentence("", event.name, ` gained 1 ${event.stat}.`);
      return { Icon: TrendingUp, tone: "plain", text };
    }
    case "hawk":
      return tellHawk(event);
    case "stray_arrived":
      return { Icon: Bird, tone: "good", text: tellArrival(event) };
    case "stray_left": {
      const text = event.name
        ? sentence("", event.name, " flew off again, and may be back another day.")
        : `The stray ${breedName(event)} flew off.`;
      return { Icon: Wind, tone: "warn", text };
    }
    case "stray_caught": {
      const text =
        event.days_lost > 0
          ? sentence(
              "",
              event.name,
              ` is home again, after ${counted(event.days_lost, "day")} lost.`,
            )
          : sentence("You caught ", event.name, `, ${withArticle(breedName(event))}.`);
      return { Icon: PartyPopper, tone: "good", text };
    }
    case "trap": {
      const outcome = ` ${TRAP_OUTCOMES[event.outcome]}.`;
      const text = event.name
        ? sentence("", event.name, outcome)
        : `The stray ${breedName(event)}${outcome}`;
      return { Icon: Box, tone: "plain", text };
    }
    case "feed":
      return { Icon: Wheat, tone: "plain", text: feedBill(event) };
    case "routine": {
      const text = `Your usual flock went out: ${counted(event.flock_size, "bird")}.`;
      return { Icon: Wind, tone: "plain", text };
    }
    case "hand_fed":
      return { Icon: Wheat, tone: "plain", text: `You hand-fed ${counted(event.count, "bird")}.` };
    case "tamed": {
      const text = sentence("", event.name, " trusts you now, and is tame enough to fly.");
      return { Icon: Heart, tone: "good", text };
    }
    case "bought":
      return { Icon: Store, tone: "plain", text: tellPurchase(event) };
    case "sold": {
      const text = sentence("You sold ", event.name, ` for ${gold(event.coins)}.`);
      return { Icon: HandCoins, tone: "plain", text };
    }
    case "order_filled": {
      const home = ` went to ${townsperson(event.buyer).name}, who paid ${gold(event.coins)}.`;
      return { Icon: ScrollText, tone: "good", text: sentence("", event.name, home) };
    }
    case "cock_bought": {
      const terms = `, ${withArticle(breedName(event))}, from the travelling dealer for ${gold(event.coins)}.`;
      return { Icon: Caravan, tone: "plain", text: sentence("You bought ", event.name, terms) };
    }
    case "pet_adopted": {
      const arrival = ` the ${event.species} moved into the ${HOMES[event.species]}.`;
      return { Icon: Heart, tone: "good", text: sentence("", event.name, arrival) };
    }
    case "pet_bought": {
      const gift = ` ${withArticle(ITEM_NAMES[event.item])} for ${gold(event.coins)}.`;
      return { Icon: Gift, tone: "plain", text: sentence("You bought ", event.name, gift) };
    }
    case "keepsake":
      return describeKeepsakes([event]);
    case "pet_earned": {
      const text =
        event.source === "tricks"
          ? sentence("", event.name, ` earned ${gold(event.coins)} with a trick.`)
          : sentence("You sold ", event.name, `'s finds for ${gold(event.coins)}.`);
      return { Icon: HandCoins, tone: "good", text };
    }
    case "granted":
      return { Icon: Gift, tone: "good", text: `The realm's admin gave you ${gold(event.coins)}.` };
    case "announcement":
      return { Icon: Megaphone, tone: "warn", text: <bdi>{event.text}</bdi> };
    case "coins_taken": {
      const text = `The realm's admin took back ${gold(event.coins)}.`;
      return { Icon: HandCoins, tone: "warn", text };
    }
    case "letter":
      return {
        Icon: Mail,
        tone: "warn",
        text: (
          <>
            <b>From the moderators:</b> <bdi>{event.text}</bdi>
          </>
        ),
      };
    case "away":
      return { Icon: Moon, tone: "plain", text: `You were away ${counted(event.days, "day")}.` };
    case "entered":
    case "placed":
      return describeContestEvent(event);
    case "derby_entered":
    case "derby_placed":
      return describeDerbyEvent(event);
    case "mix_flown":
      return describeMix(event);
    default:
      if (isOfDrawnBird(event)) {
        return describeDrawnBird(event);
      }
      return isBetweenKeepers(event) ? describeBetweenKeepers(event) : describeCareerEvent(event);
  }
}
