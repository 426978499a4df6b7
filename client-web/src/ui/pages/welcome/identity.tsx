// The head of the welcome: the realm's name and description.

import { liveProfile, realmName, wholeProfile } from "../../../net/profile";
import { TAGLINE } from "../../shared/realm/about";

export function RealmHeading() {
  return (
    <h1 class={liveProfile.value.name && "named"}>
      <bdi>{realmName.value}</bdi>
    </h1>
  );
}

export function Tagline() {
  return <p class="tagline paragraphs">{wholeProfile.value?.description ?? TAGLINE}</p>;
}
