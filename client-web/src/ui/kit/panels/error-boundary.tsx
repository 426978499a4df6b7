// What shows in place of a panel that cannot, so that the rest of the game plays on.

import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Button } from "../controls/button";
import { Unanswered } from "../displays/query-status";
import { Sheet } from "./sheet";

export function Breakdown({ title, error }: { title: string; error: string }) {
  const reload = <Button onPress={() => location.reload()}>Reload the page</Button>;
  return (
    <Sheet title={title} footer={reload}>
      <Unanswered error={error} />
    </Sheet>
  );
}

export function Sorry() {
  return <Breakdown title="Sorry" error="This page could not be shown. Your loft is safe." />;
}

interface ContainedProps {
  /** It tries again when this changes. */
  place: string;
  instead?: ComponentChildren;
  children: ComponentChildren;
}

/** Without this, one panel's error would stop all drawing. */
export function Contained({ place, instead, children }: ContainedProps) {
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  useLayoutEffect(() => () => retry(), [place]);
  return <>{error ? instead : children}</>;
}
