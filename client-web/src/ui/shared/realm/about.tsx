// The dialog about the realm, with its rules and its privacy text, and the buttons that open it.

import { signal } from "@preact/signals";
import { Mail, ScrollText, WifiOff } from "lucide-preact";
import { useEffect } from "preact/hooks";
import {
  isProfileOutOfReach,
  liveProfile,
  realmName,
  refreshProfile,
  socketProfiles,
  wholeProfile,
} from "../../../net/profile";
import type { RealmProfile } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Segments } from "../../kit/controls/choice";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { Section } from "../../kit/displays/section";
import { Dialog } from "../../kit/panels/dialog";
import { KeptData } from "./kept-data";
import { RealmNotices } from "./notices";
import { Paragraphs } from "./paragraphs";

export const TAGLINE =
  "A rooftop, six pigeons and the whole sky. Fly your flock, lure rare strays, and mind the hawk.";

const PARTS = { about: "About", rules: "Rules", privacy: "Privacy" };
type Part = keyof typeof PARTS;

const openPart = signal<Part | undefined>(undefined);

export function showAbout(part?: Part): void {
  openPart.value = part;
}

export function Contact() {
  const contact = wholeProfile.value?.contact;
  return contact ? (
    <Note Icon={Mail}>
      Contact: <bdi class="name">{contact}</bdi>
    </Note>
  ) : null;
}

function Text({ part, profile }: { part: Part; profile: RealmProfile }) {
  if (part === "rules") {
    return <Paragraphs text={profile.rules ?? "This realm has written no rules."} />;
  }
  if (part === "privacy") {
    return profile.privacy ? (
      <Section title="From this realm's operator">
        <Paragraphs text={profile.privacy} />
      </Section>
    ) : null;
  }
  return (
    <>
      <Paragraphs text={profile.description ?? TAGLINE} />
      <RealmNotices />
    </>
  );
}

function Unfetched() {
  return isProfileOutOfReach.value ? (
    <>
      <Note Icon={WifiOff} tone="bad">
        The realm's texts could not be fetched.
      </Note>
      <Button onPress={refreshProfile}>Try again</Button>
    </>
  ) : (
    <QueryStatus />
  );
}

function OpenAbout({ part }: { part: Part }) {
  useEffect(() => {
    void refreshProfile();
    return socketProfiles.listen(refreshProfile);
  }, []);
  const profile = wholeProfile.value;
  return (
    <Dialog title={<bdi>{realmName.value}</bdi>} kind="account about" onClose={() => showAbout()}>
      <Segments label="Read" options={PARTS} chosen={part} onChoose={showAbout} />
      {profile ? <Text part={part} profile={profile} /> : <Unfetched />}
      {part === "privacy" && <KeptData />}
      <Contact />
    </Dialog>
  );
}

export function AboutDialog() {
  return openPart.value ? <OpenAbout part={openPart.value} /> : null;
}

export function AboutLinks() {
  const parts = Object.keys(PARTS) as Part[];
  return (
    <div class="about-links">
      {parts
        .filter((part) => part !== "rules" || wholeProfile.value?.rules)
        .map((part) => (
          <Button key={part} look="quiet" onPress={() => showAbout(part)}>
            {PARTS[part]}
          </Button>
        ))}
    </div>
  );
}

/** Over the scene, for a realm that has a name of its own. */
export function RealmSign() {
  const { name } = liveProfile.value;
  return name ? (
    <div class="realm-sign">
      <Button look="quiet" label={`About ${name}`} onPress={() => showAbout("about")}>
        <bdi>{name}</bdi>
      </Button>
    </div>
  ) : null;
}

export function AboutButton() {
  return (
    <Button Icon={ScrollText} onPress={() => showAbout("about")}>
      About, rules and privacy
    </Button>
  );
}
