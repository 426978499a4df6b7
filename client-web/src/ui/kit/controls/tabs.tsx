import { openPart, page, part } from "../../route";
import { entryOf } from "../../route/map";
import { Segments } from "./choice";

interface TabsProps {
  label: string;
  /** Follows the label of each part named, such as a count. */
  notes?: Record<string, string | false>;
}

/** The way between the parts of the open page. */
export function Tabs({ label, notes = {} }: TabsProps) {
  const options: Record<string, string> = {};
  for (const [name, entry] of Object.entries(entryOf(page.value).parts)) {
    if (entry.label) {
      options[name] = notes[name] ? `${entry.label} ${notes[name]}` : entry.label;
    }
  }
  return <Segments label={label} options={options} chosen={part.value} onChoose={openPart} />;
}
