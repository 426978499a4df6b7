// What shows in place of a panel that cannot, so that the rest of the game plays on.

import type { ComponentChildren } from "preact";
import { useErrorBoundary, useRef } from "preact/hooks";
import { Button } from "../controls/button";
import { QueryStatus } from "../displays/query-status";
import { Sheet } from "./sheet";

export function ErrorSheet({ title, error }: { title: string; error: string }) {
  const reload = <Button onPress={() => location.reload()}>Reload the page</Button>;
  return (
    <Sheet title={title} footer={reload}>
      <QueryStatus error={error} />
    </Sheet>
  );
}

export function PageError() {
  return <ErrorSheet title="Sorry" error="This page could not be shown. Your loft is safe." />;
}

interface ErrorBoundaryProps {
  /** It tries again when this changes. */
  place: string;
  instead?: ComponentChildren;
  children: ComponentChildren;
}

/** Without this, one panel's error would stop all drawing. */
export function ErrorBoundary({ place, instead, children }: ErrorBoundaryProps) {
  // Preact lets an error through if the render that follows a caught one throws too. So an effect
  // must not retry: it would do so even for an error that came with the change of place.
  const failedAt = useRef<string | undefined>(undefined);
  useErrorBoundary((thrown) => {
    failedAt.current = place;
    reportError(thrown);
  });
  if (failedAt.current !== place) {
    failedAt.current = undefined;
  }
  return <>{failedAt.current === undefined ? children : instead}</>;
}
