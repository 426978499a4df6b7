import type { JournalPage } from "../../protocol.gen";
import { Note } from "../kit/note";
import { tell } from "../news/tell";
import { calendarDate } from "../wording";

type Entry = JournalPage["entries"][number];

function Day({ loftDay, entries }: { loftDay: number; entries: Entry[] }) {
  const { day, month, year } = calendarDate(loftDay);
  return (
    <section class="journal-day">
      <h3>
        Day {day}{" "}
        <small>
          month {month}, year {year}
        </small>
      </h3>
      <ul>
        {entries.map(({ id, event }) => {
          const { Icon, tone, text } = tell(event);
          return (
            <li key={id}>
              <Note Icon={Icon} tone={tone}>
                {text}
              </Note>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Journal entries under the headings of their days, in the order given. */
export function Entries({ entries }: { entries: Entry[] }) {
  const days = [...new Set(entries.map(({ event }) => event.day))];
  return (
    <>
      {days.map((day) => (
        <Day key={day} loftDay={day} entries={entries.filter(({ event }) => event.day === day)} />
      ))}
    </>
  );
}
