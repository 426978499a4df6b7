// What a page can send: queries, each with the type of its answer, and intents, which change things.

import type {
  ChatHistory,
  Command,
  ContestPreview,
  Entries,
  Heat,
  JournalPage,
  KeeperFound,
  Keepers,
  LabBall,
  LabBench,
  LabChecks,
  LabDay,
  LabLearning,
  LabSwing,
  Leaderboard,
  LoftVisit,
  MarketPage,
  Odds,
  PairingPreview,
  Pedigree,
  Quote,
  Shop,
  Statement,
  Studbook,
  TossPreview,
  Trace,
} from "../protocol.gen";

export interface Answers {
  "flock.preview": Odds;
  "nest.preview": PairingPreview;
  "bird.pedigree": Pedigree;
  "toss.preview": TossPreview;
  "studbook.read": Studbook;
  "shop.browse": Shop;
  "statement.read": Statement;
  "journal.read": JournalPage;
  "away.read": JournalPage;
  "news.read": JournalPage;
  "pet.trace": Trace;
  "lab.open": LabBench;
  "lab.day": LabDay;
  "lab.learning": LabLearning;
  "lab.swing": LabSwing;
  "lab.ball": LabBall;
  "lab.checks": LabChecks;
  "contest.preview": ContestPreview;
  "contest.watch": Heat;
  "contest.entries": Entries;
  "leaderboard.read": Leaderboard;
  "market.search": MarketPage;
  "market.quote": Quote;
  "loft.visit": LoftVisit;
  "watch.stop": undefined;
  "keeper.find": KeeperFound;
  "keepers.list": Keepers;
  "chat.listen": ChatHistory;
  "mail.read": JournalPage;
}

type WithoutId<Message> = Message extends unknown ? Omit<Message, "id"> : never;
export type Query = WithoutId<Extract<Command, { type: keyof Answers }>>;

/** A bot may leave the price out. The page never does, so a player pays only what they saw. */
type Priced<Message> = Message extends unknown
  ? "price" extends keyof Message
    ? Message & { price: number }
    : Message
  : never;
export type Intent = Priced<WithoutId<Exclude<Command, { type: keyof Answers }>>>;
