import { Coins as CoinsIcon } from "lucide-preact";
import { gold } from "../../text/wording";

export function Coins({ amount }: { amount: number }) {
  return (
    <span class="coins">
      <CoinsIcon aria-hidden />
      {gold(amount)}
    </span>
  );
}
