// The scenarios and the sliders of an experiment.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Slider } from "../../../kit/controls/slider";
import { rangeOf } from "../../../text/catalog";
import { measure } from "../../../text/measure";

export interface Scenario<Settings> {
  name: string;
  description: string;
  settings: Settings;
}

export interface Dial {
  label: string;
  unit: string;
  step: number;
}

interface ControlsProps<Settings> {
  command: string;
  scenarios: Scenario<Settings>[];
  /** A slider for each of these fields of the command. */
  dials: { [Field in keyof Settings]?: Dial };
  settings: Signal<Settings>;
  /** Further controls, above the sliders. */
  children?: ComponentChildren;
}

export function Controls<Settings extends object>(props: ControlsProps<Settings>) {
  const { command, scenarios, dials, settings, children } = props;
  const current = scenarios.find(
    (scenario) => JSON.stringify(scenario.settings) === JSON.stringify(settings.value),
  );
  return (
    <div class="lab-controls">
      <fieldset class="lab-scenarios" aria-label="Scenarios">
        {scenarios.map((scenario) => (
          <button
            key={scenario.name}
            type="button"
            aria-pressed={scenario === current}
            onClick={() => {
              settings.value = scenario.settings;
            }}
          >
            {scenario.name}
          </button>
        ))}
      </fieldset>
      <p class="lab-story soft small">
        {current?.description ?? "Your own experiment. Nothing that you try here touches your pet."}
      </p>
      {children}
      <div class="lab-sliders">
        {(Object.entries(dials) as [string, Dial][]).map(([field, { label, unit, step }]) => {
          const value = settings.value[field as keyof Settings] as number;
          const decimals = String(step).split(".")[1]?.length;
          return (
            <Slider
              key={field}
              label={label}
              range={rangeOf(command, field)}
              step={step}
              value={value}
              reading={measure(value, unit, decimals)}
              onSlide={(slid) => {
                settings.value = { ...settings.value, [field]: slid };
              }}
            />
          );
        })}
      </div>
    </div>
  );
}
