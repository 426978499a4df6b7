// A month of the loft's accounts, from the purse before it to the purse after it.

import type { Statement } from "../../../protocol.gen";
import { LEDGER_REASONS } from "../../text/ledger";
import { gold, signedGold } from "../../text/wording";

type Line = Statement["lines"][number];

function sumOf(lines: Line[]): number {
  return lines.reduce((sum, { amount }) => sum + amount, 0);
}

/** One for each reason, from the largest income to the largest cost. */
function Amounts({ lines }: { lines: Line[] }) {
  const totals = [...new Set(lines.map((line) => line.reason))]
    .map((reason) => ({ reason, amount: sumOf(lines.filter((line) => line.reason === reason)) }))
    .sort((one, other) => other.amount - one.amount);
  return (
    <>
      {totals.map(({ reason, amount }) => (
        <tr key={reason}>
          <th scope="row">{LEDGER_REASONS[reason]}</th>
          <td class={amount > 0 ? "tone-good" : undefined}>{signedGold(amount)}</td>
        </tr>
      ))}
    </>
  );
}

function Balance({ label, coins }: { label: string; coins: number }) {
  return (
    <tr class="balance">
      <th scope="row">{label}</th>
      <td>{gold(coins)}</td>
    </tr>
  );
}

function DayByDay({ statement: { opening, lines } }: { statement: Statement }) {
  const days = [...new Set(lines.map((line) => line.day))].reverse();
  return (
    <table class="statement daily">
      <caption>Day by day, with the purse after each</caption>
      {days.map((day) => (
        <tbody key={day}>
          <Balance
            label={`Day ${day}`}
            coins={opening + sumOf(lines.filter((line) => line.day <= day))}
          />
          <Amounts lines={lines.filter((line) => line.day === day)} />
        </tbody>
      ))}
    </table>
  );
}

export function MonthsStatement({ statement, today }: { statement: Statement; today: number }) {
  const { first_day, last_day, opening, lines, closing } = statement;
  return (
    <>
      <table class="statement monthly">
        <caption>
          {first_day === last_day ? `Day ${first_day}` : `Days ${first_day} to ${last_day}`}
        </caption>
        <tbody>
          {first_day > 1 && <Balance label="Brought forward" coins={opening} />}
          <Amounts lines={lines} />
        </tbody>
        <tfoot>
          <Balance label={last_day < today ? "Carried forward" : "In your purse"} coins={closing} />
        </tfoot>
      </table>
      {first_day < last_day && lines.length > 0 && <DayByDay statement={statement} />}
    </>
  );
}
