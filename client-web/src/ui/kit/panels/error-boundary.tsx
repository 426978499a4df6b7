// What shows in place of a panel that cannot, so that the rest of the game plays on.

import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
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
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  useLayoutEffect(() => () => retry(), [place]);
  return <>{error ? instead : children}</>;
}
