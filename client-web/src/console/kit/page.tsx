// The frame of a page, and the cards on it.

import { CircleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/kit/controls/button";
import { Note } from "../../ui/kit/displays/note";
import { QueryStatus } from "../../ui/kit/displays/query-status";
import { type Asked, refresh } from "./commands";

interface PageProps {
  title: string;
  /** A line under the title. */
  lead?: ComponentChildren;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, lead, actions, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  useLayoutEffect(() => {
    document.title = `${title} · Console · Loftkeeper`;
  }, [title]);
  return (
    <>
      <header class="page-head">
        <div>
          <h2 ref={heading} tabIndex={-1}>
            <bdi>{title}</bdi>
          </h2>
          {lead && <div class="soft">{lead}</div>}
        </div>
        {actions && <div class="buttons">{actions}</div>}
      </header>
      {children}
    </>
  );
}

interface CardProps {
  title?: string;
  /** Shown at the end of the title's line. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** Cards inside a <div class="cards"> stand side by side where there is room. */
export function Card({ title, aside, children }: CardProps) {
  const titleId = useId();
  return (
    <section class="card" aria-labelledby={title && titleId}>
      {title && (
        <div class="card-head">
          <h3 id={titleId}>{title}</h3>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}

/** Figures under their names. One that is undefined or false is left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }) {
  const given = Object.entries(facts).filter(([, value]) => value !== undefined && value !== false);
  return (
    <dl class="console-facts">
      {given.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface LoadedProps<Answer> {
  asked: Asked<Answer>;
  children: (answer: Answer) => ComponentChildren;
}

/** Shows what useAnswer has, or else that it is on its way, or why it did not come. */
export function Loaded<Answer>({ asked, children }: LoadedProps<Answer>) {
  const { answer, error, isStale } = asked;
  return (
    <div class="loaded" aria-busy={isStale}>
      {error && (
        <div role="alert" class="failure">
          <Note Icon={CircleAlert} tone="bad">
            {error.message}
          </Note>
          <Button onPress={refresh}>Try again</Button>
        </div>
      )}
      {answer ? children(answer) : !error && <QueryStatus />}
    </div>
  );
}
