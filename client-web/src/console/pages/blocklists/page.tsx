// What cannot be used again: banned addresses and removed names.

import { addressOf, path } from "../../kit/address";
import { Card, Page } from "../../kit/page";
import { Tabs } from "../../kit/tabs";
import { AddressBanList, BanAddressButton } from "./addresses";
import { RemovedNameList } from "./names";

export function BlocklistsPage() {
  const showsNames = path.value[1] === "names";
  const tabs = [
    { label: "Addresses", address: addressOf("blocklists"), isOpen: !showsNames },
    { label: "Names", address: addressOf("blocklists/names"), isOpen: showsNames },
  ];
  const lead = showsNames
    ? "No account, bird or pet can take a name that looks like these."
    : "No new account can be made from these addresses.";
  return (
    <Page title="Blocklists" lead={lead} actions={!showsNames && <BanAddressButton />}>
      <Tabs label="Which list" tabs={tabs} />
      <Card>{showsNames ? <RemovedNameList /> : <AddressBanList />}</Card>
    </Page>
  );
}
