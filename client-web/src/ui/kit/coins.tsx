import { Coins as CoinsIcon } from "lucide-preact";
import { grouped } from "../wording";

export function Coins({ amount }: { amount: number }) {
  return (
    <span class="coins">
      <CoinsIcon aria-hidden />
      {grouped(amount)} G
    </span>
  );
}
