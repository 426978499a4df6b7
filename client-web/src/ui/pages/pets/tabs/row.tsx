import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../../../kit/controls/button";
import { gold } from "../../../text/wording";

interface RowProps {
  Icon: LucideIcon;
  title: ComponentChildren;
  detail: ComponentChildren;
  /** Its buttons. */
  children?: ComponentChildren;
}

/** One food, trick or thing, and what can be done with it. */
export function Row({ Icon, title, detail, children }: RowProps) {
  return (
    <li class="pet-row">
      <span class="portrait goods">
        <Icon aria-hidden />
      </span>
      <div>
        <div class="pet-row-title">{title}</div>
        <p class="soft small">{detail}</p>
      </div>
      {children}
    </li>
  );
}

interface PriceButtonProps {
  /** Such as "Buy the hat". */
  action: string;
  price: number;
  coins: number;
  onPress: () => unknown;
}

export function PriceButton({ action, price, coins, onPress }: PriceButtonProps) {
  const short = price > coins ? `${gold(price - coins)} short` : "";
  const label = `${action}: ${gold(price)}`;
  return (
    <Button label={short ? `${label}, ${short}` : label} blocked={price > coins} onPress={onPress}>
      {gold(price)}
      {short && <small>{short}</small>}
    </Button>
  );
}
