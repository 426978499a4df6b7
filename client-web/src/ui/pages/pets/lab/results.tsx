// The frames that an experiment's results are shown in.

import { Hourglass } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Comparison } from "../../../../protocol.gen";
import { Note, type Tone } from "../../../kit/displays/note";
import { scientific } from "../../../text/measure";
import { Notation } from "./notation";

interface ReadingProps {
  label: string;
  figure: string;
  note: string;
  tone?: Tone;
}

export function Reading({ label, figure, note, tone = "plain" }: ReadingProps) {
  return (
    <div class={`tile lab-reading tone-${tone}`}>
      <dt>{label}</dt>
      <dd>
        <b>
          <Notation text={figure} />
        </b>
        <small>
          <Notation text={note} />
        </small>
      </dd>
    </div>
  );
}

export function relativeError({ simulated, closed_form }: Comparison): string {
  return scientific(Math.abs(simulated / closed_form - 1));
}

/** Lies over a bench's results while they are for other settings than its sliders show. */
export function StaleMark({ isStale }: { isStale: boolean }) {
  return (
    <div class="lab-stale" role="status">
      {isStale && (
        <Note Icon={Hourglass} tone="warn">
          <b>Out of date.</b> These figures are for earlier settings.
        </Note>
      )}
    </div>
  );
}

interface CardProps {
  title: string;
  caption: string;
  wide?: boolean;
  children: ComponentChildren;
}

export function Card({ title, caption, wide, children }: CardProps) {
  return (
    <section class={`lab-card ${wide ? "wide" : ""}`} aria-label={title}>
      <h3>{title}</h3>
      {children}
      <p class="soft small">
        <Notation text={caption} />
      </p>
    </section>
  );
}
