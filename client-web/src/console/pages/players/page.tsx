import { useEffect, useRef } from "preact/hooks";
import type { AdminPlayers, PlayerFilter } from "../../../protocol.gen";
import { AccountTable } from "../../acts/account-table";
import { addressWith, replaceAddress, setting, settingIn } from "../../kit/address";
import { useLoaded } from "../../kit/commands";
import { Card, Loaded, Page } from "../../kit/page";
import { Pager, pageStart } from "../../kit/pager";
import { Tabs } from "../../kit/tabs";
import { searchPlayers } from "./search";

const TYPING_PAUSE_MS = 200;

const FILTERS: Record<PlayerFilter, string> = {
  all: "Newest",
  online: "Online",
  named: "Named",
  guest: "Guests",
  muted: "Muted",
  banned: "Banned",
  staff: "Staff",
};

/** The address follows the box after a pause, and the box follows Back. */
function SearchBox({ name = "" }: { name?: string }) {
  const box = useRef<HTMLInputElement>(null);
  const timer = useRef<number | undefined>(undefined);

  function search(): void {
    timer.current = undefined;
    replaceAddress(addressWith({ name: box.current?.value.trim() }));
  }

  function noteTyping(): void {
    clearTimeout(timer.current);
    timer.current = setTimeout(search, TYPING_PAUSE_MS);
  }

  useEffect(() => {
    if (box.current && !timer.current && box.current.value.trim() !== name) {
      box.current.value = name;
    }
  }, [name]);
  useEffect(() => () => clearTimeout(timer.current), []);

  return (
    <div class="field">
      <input
        ref={box}
        type="search"
        aria-label="Find a player"
        placeholder="Find a player by any part of the name"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        onInput={noteTyping}
      />
    </div>
  );
}

export function PlayersPage() {
  const name = setting("name");
  const filter = settingIn("filter", FILTERS) ?? "all";
  const command: AdminPlayers = { type: "players", filter, name, before: pageStart() };
  const asked = useLoaded(command, searchPlayers);
  const tabs = Object.entries(FILTERS).map(([key, label]) => ({
    label,
    address: addressWith({ filter: key === "all" ? undefined : key }),
    isOpen: key === filter,
  }));
  return (
    <Page title="Players" lead="Open one, or tick several and act on them together.">
      <Card>
        <SearchBox name={name} />
        <Tabs label="Filter" tabs={tabs} />
        <Loaded asked={asked}>
          {({ rows, next }) => (
            <AccountTable
              rows={rows}
              empty={name ? "Nobody here has such a name." : "There are none."}
            >
              <Pager next={next} />
            </AccountTable>
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
