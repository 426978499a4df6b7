import type { JournalPage } from "../../../protocol.gen";
import { Note } from "../../kit/displays/note";
import { calendarDate } from "../../text/wording";
import { describeEvent } from "./describe-event";

type Entry = JournalPage["entries"][number];

interface EntriesProps {
  entries: Entry[];
  /** Those to mark as new. */
  fresh?: Entry[];
}

function Day({ loftDay, entries, fresh }: EntriesProps & { loftDay: number }) {
  const { month, year } = calendarDate(loftDay);
  return (
    <section class="journal-day">
      <h3>
        Day {loftDay}{" "}
        <small>
          month {month}, year {year}
        </small>
      </h3>
      <ul>
        {entries.map(({ id, event }) => {
          const { Icon, tone, text } = describeEvent(event);
          return (
            <li key={id}>
              <Note Icon={Icon} tone={tone}>
                {text}
                {fresh?.some((entry) => entry.id === id) && <span class="fresh">New</span>}
              </Note>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Journal entries under the headings of their days, in the order given. */
export function Entries({ entries, fresh }: EntriesProps) {
  const days = [...new Set(entries.map(({ event }) => event.day))];
  return (
    <>
      {days.map((day) => (
        <Day
          key={day}
          loftDay={day}
          fresh={fresh}
          entries={entries.filter(({ event }) => event.day === day)}
        />
      ))}
    </>
  );
}
