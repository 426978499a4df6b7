// A division's next three starts: the weather of each, and the stat that it favours.

import { PackageCheck } from "lucide-preact";
import type { ContestPreview, Start } from "../../../../protocol.gen";
import { TimeUntil } from "../../../kit/displays/countdown";
import { decimal } from "../../../text/wording";
import { favourOf } from "../favour";

/** The start that was chosen while it is still to come, or else the one entered, or the next. */
export function startShown(
  { forecast = [] }: ContestPreview,
  chosenMs?: number,
): Start | undefined {
  return (
    forecast.find(({ starts_ms }) => starts_ms === chosenMs) ??
    forecast.find(({ entered }) => entered) ??
    forecast[0]
  );
}

/** The preview, as it would be if that start were the next. */
export function previewAt(preview: ContestPreview, start: Start): ContestPreview {
  const { forms, heat, entered, ...terms } = start;
  const birds = Object.entries(preview.birds).map(([id, rating]) => [
    id,
    { ...rating, merit: forms[id] ?? rating.merit },
  ]);
  return { ...preview, ...terms, heat, entered, birds: Object.fromEntries(birds) };
}

function Prospect({ preview, start }: { preview: ContestPreview; start: Start }) {
  if (start.entered) {
    return (
      <small>
        <PackageCheck aria-hidden /> entered
      </small>
    );
  }
  const able = Object.entries(start.forms).filter(([id]) => !preview.birds[id]?.refusal);
  const best = Math.max(...able.map(([, form]) => form));
  return (
    <small class="forecast-best">
      {able.length > 0 ? `your best ${decimal(best)}` : `${start.course.distance_km} km`}
    </small>
  );
}

interface ForecastProps {
  /** At the start that is shown. */
  preview: ContestPreview;
  onChoose: (startsMs: number) => void;
}

export function Forecast({ preview, onChoose }: ForecastProps) {
  return (
    <div class="choice forecast" role="radiogroup" aria-label="Start">
      {preview.forecast?.map((start, index) => {
        const { weather, WeatherIcon, label } = favourOf(start.course);
        return (
          <label key={start.starts_ms}>
            <input
              type="radio"
              name="start"
              checked={start.starts_ms === preview.starts_ms}
              onChange={() => onChoose(start.starts_ms)}
            />
            <span class="unseen">Start {index + 1}:</span>
            <small aria-hidden>
              in <TimeUntil ms={start.starts_ms} />
            </small>
            <small class="forecast-weather">
              <WeatherIcon aria-hidden /> {weather}
            </small>
            <span class="unseen">favours</span>
            <b>
              <WeatherIcon aria-hidden /> {label}
            </b>
            <Prospect preview={preview} start={start} />
          </label>
        );
      })}
    </div>
  );
}
