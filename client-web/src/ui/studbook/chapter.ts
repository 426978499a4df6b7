import { signal } from "@preact/signals";

export const CHAPTERS = {
  breeds: "Breeds",
  colours: "Colours",
  goals: "Goals",
  honours: "Honours",
};

export type Chapter = keyof typeof CHAPTERS;

/** The open part of the Studbook, which a goal can lead to. */
export const chapter = signal<Chapter>("breeds");
