// The events of breeding, tosses, the studbook and the goals, in words.

import {
  Armchair,
  BookMarked,
  CloudFog,
  Dna,
  Egg,
  Feather,
  House,
  Medal,
  Palette,
  PartyPopper,
  Trophy,
} from "lucide-preact";
import type {
  FledgedEvent,
  GoalEvent,
  GoneEvent,
  HatchedEvent,
  LostEvent,
  NewBreedEvent,
  NewColourEvent,
  PairedEvent,
  ProvenEvent,
  RegisteredEvent,
  RetiredEvent,
  SiteId,
  TossReturnEvent,
  WalkedInEvent,
} from "../../../protocol.gen";
import { earnings, type Message, sentence } from "../../kit/displays/message";
import { ALLELE_NAMES } from "../../text/alleles";
import { breedOf, colourName, rules } from "../../text/catalog";
import { counted, gold } from "../../text/wording";

type CareerEvent =
  | PairedEvent
  | HatchedEvent
  | FledgedEvent
  | ProvenEvent
  | TossReturnEvent
  | LostEvent
  | WalkedInEvent
  | GoneEvent
  | RetiredEvent
  | NewBreedEvent
  | NewColourEvent
  | RegisteredEvent
  | GoalEvent;

function siteName(site: SiteId): string {
  return rules().career.sites[site]?.name ?? site;
}

function tellGoal({ goal, coins }: GoalEvent): Message {
  const title = rules().career.goals.find(({ id }) => id === goal)?.title ?? goal;
  return { Icon: Trophy, tone: "good", text: `Goal reached: ${title}.${earnings(coins)}` };
}

export function describeCareerEvent(event: CareerEvent): Message {
  if (event.kind === "goal") {
    return tellGoal(event);
  }
  const named = (after: string, before = "") => sentence(before, event.name, after);
  switch (event.kind) {
    case "paired": {
      const text = named(` and her mate are on two eggs. The pairing cost ${gold(event.coins)}.`);
      return { Icon: Egg, tone: "plain", text };
    }
    case "hatched":
      return { Icon: PartyPopper, tone: "good", text: named(" hatched.") };
    case "fledged":
      return { Icon: Feather, tone: "good", text: named(" left the nest.") };
    case "proven": {
      const text = named(` is proven to carry ${ALLELE_NAMES[event.allele]}.`);
      return { Icon: Dna, tone: "good", text };
    }
    case "toss_return": {
      const gain = event.gain > 0 ? `, and gained ${counted(event.gain, "point")}` : "";
      const text = named(` came home from ${siteName(event.site)}${gain}.`);
      return { Icon: House, tone: "good", text };
    }
    case "lost": {
      const text = named(` did not come home from ${siteName(event.site)}, but may yet turn up.`);
      return { Icon: CloudFog, tone: "bad", text };
    }
    case "walked_in":
      return {
        Icon: House,
        tone: "good",
        text: named(` walked in, ${counted(event.days, "day")} late!`),
      };
    case "gone":
      return { Icon: CloudFog, tone: "bad", text: named(" was given up as lost for good.") };
    case "retired": {
      const family = event.chicks > 0 ? `, leaving ${counted(event.chicks, "chick")}` : "";
      return {
        Icon: Armchair,
        tone: "warn",
        text: named(` retired to the roll of honour${family}.`),
      };
    }
    case "new_breed": {
      const how = event.coins > 0 ? "that you have caught" : "in your studbook";
      const text = named(` is the first ${breedOf(event).name} ${how}.${earnings(event.coins)}`);
      return { Icon: BookMarked, tone: "good", text };
    }
    case "registered": {
      const kind = `${colourName(event.colour)} ${breedOf(event).name}`;
      const text = named(` is the first ${kind} ever bred in the realm. The register credits you.`);
      return { Icon: Medal, tone: "good", text };
    }
    case "new_colour":
      return {
        Icon: Palette,
        tone: "good",
        text: named(` is the first ${colourName(event.colour)} pigeon in your studbook.`),
      };
  }
}
