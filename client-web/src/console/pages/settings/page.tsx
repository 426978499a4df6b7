// The realm's settings. The server describes each, so a new one needs nothing here.

import { useSignal } from "@preact/signals";
import type { Setting } from "../../../protocol.gen";
import { Button } from "../../../ui/kit/controls/button";
import { Form } from "../../../ui/kit/controls/form";
import { capitalised } from "../../../ui/text/wording";
import { tellDone } from "../../kit/act-dialog";
import { setting as addressSetting } from "../../kit/address";
import { act, useAnswer } from "../../kit/commands";
import { NumberField, SelectField, TextField, type Values, wholeNumber } from "../../kit/fields";
import { Card, Facts, Loaded, Page } from "../../kit/page";

const LONG_TEXT = 1000;

const figure = (number = 0): string => number.toLocaleString("en");

function SettingField({ setting }: { setting: Setting }) {
  const { name, label, help, kind, least, most = 0, choices = [], value } = setting;
  const field = { name, label, initial: value, optional: true };
  if (setting.fixed) {
    return <Facts facts={{ [label]: `${capitalised(value)}, fixed by the daemon's --${name}` }} />;
  }
  if (kind === "choice") {
    const options = choices.map((word): [string, string] => [word, capitalised(word)]);
    return <SelectField {...field} hint={help} options={options} />;
  }
  if (kind === "whole") {
    return <NumberField {...field} hint={`${help} From ${figure(least)} to ${figure(most)}.`} />;
  }
  const lines = most > LONG_TEXT ? 9 : 3;
  return (
    <TextField
      {...field}
      hint={`${help} Up to ${figure(most)} characters.`}
      lines={kind === "paragraphs" ? lines : undefined}
    />
  );
}

async function store({ name, label, kind }: Setting, typed: string): Promise<void> {
  try {
    const value = kind === "whole" && typed.trim() ? String(wholeNumber(typed)) : typed;
    await act({ type: "set", setting: name, value });
  } catch (error) {
    throw new Error(`${label} was not saved. ${capitalised((error as Error).message)}`);
  }
}

/** It sends only the fields that were edited, so that two admins do not undo each other's work. */
function Group({ title, settings }: { title: string; settings: Setting[] }) {
  const edited = useSignal<Setting[]>([]);
  const draftOf = (name: string) => edited.value.find((setting) => setting.name === name);

  function noteEdit(setting: Setting): void {
    if (!draftOf(setting.name)) {
      edited.value = [...edited.value, setting];
    }
  }

  async function save(values: Values): Promise<void> {
    for (const setting of edited.value) {
      await store(setting, values[setting.name] ?? "");
      edited.value = edited.value.filter((other) => other !== setting);
    }
    tellDone("Saved. It holds from now on.");
  }

  // A field is made anew when the server's value changes, unless it holds an edit.
  const fields = settings.map((setting) => draftOf(setting.name) ?? setting);
  return (
    <Card title={title}>
      <Form onSubmit={save}>
        {fields.map((setting) => (
          <div key={`${setting.name} ${setting.value}`} onInput={() => noteEdit(setting)}>
            <SettingField setting={setting} />
          </div>
        ))}
        {settings.some(({ fixed }) => !fixed) && (
          <Button look="primary" label={`Save ${title.toLowerCase()}`}>
            Save
          </Button>
        )}
      </Form>
    </Card>
  );
}

/** The one that the address names, or else all. */
function groupsToShow(settings: Setting[]): string[] {
  const groups = [...new Set(settings.map(({ group }) => group))];
  const named = groups.filter((group) => group === addressSetting("group"));
  return named.length > 0 ? named : groups;
}

export function SettingsPage() {
  return (
    <Page title="Settings" lead="Each takes effect at once. An empty field has its default.">
      <Loaded asked={useAnswer({ type: "settings" })}>
        {({ settings }) =>
          groupsToShow(settings).map((title) => (
            <Group
              key={title}
              title={title}
              settings={settings.filter(({ group }) => group === title)}
            />
          ))
        }
      </Loaded>
    </Page>
  );
}
