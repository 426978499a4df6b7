import { ShieldCheck } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { fetchIdentity } from "../../../net/http";
import type { Identity } from "../../../protocol.gen";
import { CONSOLE_ADDRESS } from "../../route/console";

/** Shows for staff alone. It asks each time, since a role may have come or gone during play. */
export function ConsoleLink() {
  const [identity, setIdentity] = useState<Identity>({});
  useEffect(() => void fetchIdentity().then(setIdentity, console.warn), []);
  return identity.role ? (
    <a class="button" href={CONSOLE_ADDRESS}>
      <ShieldCheck aria-hidden />
      Open the console
    </a>
  ) : null;
}
