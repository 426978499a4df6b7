import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { lazyImport } from "../../../net/lazy-import";
import { QueryStatus } from "../displays/query-status";
import { ErrorSheet } from "./error-boundary";
import { Sheet } from "./sheet";

/** A panel whose code is fetched when it is first shown. Until then, a sheet holds its place. */
export function onDemand<Props extends object>(
  title: string,
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loadPanel = lazyImport(load);
  const outcome = signal<{ Panel?: FunctionComponent<Props>; error?: string }>({});

  async function fetchPanel(): Promise<void> {
    try {
      outcome.value = { Panel: await loadPanel() };
    } catch {
      outcome.value = { error: "This part of the game could not be fetched." };
    }
  }

  function Placeholder() {
    const { error } = outcome.value;
    useEffect(() => void fetchPanel(), []);
    if (error) {
      // A browser remembers a failed import, and a newer server may no longer have the file.
      return <ErrorSheet title={title} error={error} />;
    }
    return (
      <Sheet title={title}>
        <QueryStatus />
      </Sheet>
    );
  }

  return (props) => {
    const { Panel } = outcome.value;
    return Panel ? <Panel {...props} /> : <Placeholder />;
  };
}
