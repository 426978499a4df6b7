import { useEffect } from "preact/hooks";
import { refreshProfile } from "../../../net/profile";
import { isVisible } from "../../../state/visibility";
import { useRefreshCount } from "../../kit/hooks/timers";

const REFRESH_MS = 10_000;

/** Keeps the realm's profile up to date on a page that has no socket. */
export function useFreshProfile(): void {
  const [count] = useRefreshCount(REFRESH_MS);
  const isSeen = isVisible.value;
  useEffect(() => {
    if (isSeen) {
      void refreshProfile();
    }
  }, [count, isSeen]);
}
