// What the realm says of itself: its name, its texts and its announcements. The socket carries the
// short part that is always on show, and the whole is fetched when it is needed.

import { batch, computed, signal } from "@preact/signals";
import type { RealmProfile } from "../protocol.gen";
import { Channel } from "../state/channel";
import { game } from "../state/game";
import { fetchProfile } from "./http";

interface Reading {
  profile: RealmProfile;
  /** By the monotonic clock, so that the device's date plays no part in a countdown. */
  readAt: number;
}

const latest = signal<Reading>({ profile: {}, readAt: 0 });
let newestRequest = 0;

/** The members that the socket keeps up to date. The others may be missing. */
export const liveProfile = computed(() => latest.value.profile);

export const realmName = computed(() => liveProfile.value.name ?? "Loftkeeper");

/** All of it, as it was last fetched. */
export const wholeProfile = signal<RealmProfile | undefined>(undefined);

/** The last fetch failed. What an earlier one brought stays. */
export const isProfileOutOfReach = signal(false);

/** Told when the socket brings a profile, which means that the whole may have changed too. */
export const socketProfiles = new Channel<void>();

export function secondsSinceProfile(): number {
  return (performance.now() - latest.value.readAt) / 1000;
}

export function followSocketProfile(profile: RealmProfile = {}): void {
  latest.value = { profile, readAt: performance.now() };
  socketProfiles.tell();
}

export async function refreshProfile(): Promise<void> {
  const request = ++newestRequest;
  const profile = await fetchProfile().catch(() => undefined);
  // On a slow line each answer may be overtaken by the next request, and the first is still wanted.
  if (request !== newestRequest && wholeProfile.value) {
    return;
  }
  batch(() => {
    isProfileOutOfReach.value = !profile;
    wholeProfile.value = profile ?? wholeProfile.value;
    if (profile && !game.value) {
      latest.value = { profile, readAt: performance.now() };
    }
  });
}
