// What a page can send: queries, each with the type of its answer, and intents, which change things.

import type { Answers, Command } from "../protocol.gen";

export type { Answers };

type WithoutId<Message> = Message extends unknown ? Omit<Message, "id"> : never;
export type Query = WithoutId<Extract<Command, { type: keyof Answers }>>;

/** A bot may leave the price out. The page never does, so a player pays only what they saw. */
type Priced<Message> = Message extends unknown
  ? "price" extends keyof Message
    ? Message & { price: number }
    : Message
  : never;
export type Intent = Priced<WithoutId<Exclude<Command, { type: keyof Answers }>>>;
