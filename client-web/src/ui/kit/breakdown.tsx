// What shows in place of a panel that cannot, so that the rest of the game plays on.

import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Button } from "./button";
import { Sheet } from "./sheet";
import { Unanswered } from "./unanswered";

export function Breakdown({ title, error }: { title: string; error: string }) {
  const reload = <Button onPress={() => location.reload()}>Reload the page</Button>;
  return (
    <Sheet title={title} footer={reload}>
      <Unanswered error={error} />
    </Sheet>
  );
}

/** Without this, one panel's error would stop all drawing. It tries again when `place` changes. */
export function Contained({ place, children }: { place: string; children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  useLayoutEffect(() => () => retry(), [place]);
  if (error) {
    return <Breakdown title="Sorry" error="This page could not be shown. Your loft is safe." />;
  }
  return <>{children}</>;
}
