import { CloudOff, LockKeyhole, Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { fetchReplay, LOGIN_CHANNEL } from "../net/http";
import { realmName, wholeProfile } from "../net/profile";
import type { RefusalError } from "../net/refusal";
import type { Mix } from "../protocol.gen";
import { Button } from "../ui/kit/controls/button";
import { EmptyState } from "../ui/kit/displays/empty-state";
import { QueryStatus } from "../ui/kit/displays/query-status";
import { useCount } from "../ui/kit/hooks/timers";
import { FlatReplay } from "../ui/shared/mix/replay";

/** It asks again after a login in another tab. */
function useReplay(code: string) {
  const [outcome, setOutcome] = useState<{ mix?: Mix; refusal?: RefusalError }>({});
  const [tries, tryAgain] = useCount();
  useEffect(() => {
    fetchReplay(code).then(
      (mix) => setOutcome({ mix }),
      (refusal) => setOutcome({ refusal }),
    );
    const otherTabs = new BroadcastChannel(LOGIN_CHANNEL);
    otherTabs.onmessage = tryAgain;
    return () => otherTabs.close();
  }, [code, tries]);
  return { ...outcome, tryAgain };
}

function Refused({ refusal, onRetry }: { refusal: RefusalError; onRetry: () => void }) {
  if (refusal.code === "not_logged_in") {
    return (
      <EmptyState Icon={LockKeyhole} title="Log in to watch">
        <p>{refusal.message} Log in, and then come back to this tab.</p>
        <a class="button primary" href="./" target="_blank" rel="noopener">
          Log in
        </a>
      </EmptyState>
    );
  }
  return (
    <EmptyState Icon={CloudOff} title="This mix cannot be shown">
      <p>{refusal.message}</p>
      {!refusal.code.includes("replay") && <Button onPress={onRetry}>Try again</Button>}
    </EmptyState>
  );
}

export function ReplayPage({ code }: { code: string }) {
  const { mix, refusal, tryAgain } = useReplay(code);
  return (
    <div class="shared-replay">
      <main class="stack">
        <header>
          <span class="emblem" />
          <div>
            <h1>{mix ? `A mix over ${mix.street}` : "A mix"}</h1>
            <h2 class="soft small">
              <bdi>{realmName.value}</bdi>
            </h2>
          </div>
        </header>
        {mix && <FlatReplay mix={mix} />}
        {refusal && <Refused refusal={refusal} onRetry={tryAgain} />}
        {!mix && !refusal && <QueryStatus />}
        <footer>
          <p class="soft small">
            Neighbours send their pigeons into each other's flocks, and try to bring one home.
          </p>
          <a class={`button ${refusal ? "" : "primary"}`} href="./">
            <Play aria-hidden />
            {wholeProfile.value?.admission ? "To the game" : "Fly a flock of your own"}
          </a>
        </footer>
      </main>
    </div>
  );
}
