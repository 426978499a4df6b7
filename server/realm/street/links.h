// The codes in a street's invitation and in a replay's link. Each is signed with the realm's key,
// so none is stored and none can be guessed.
#pragma once

#include "game/street/mix.h"
#include "realm/realm.h"

// A replay's link is this and its code, beside the front page.
#define REPLAY_PAGE_PREFIX "mix-"

struct street_invitation {
    struct street street;
    int roof; // of the keeper who invites
};

// These two last until scratch_reset. The link is relative to the front page.
const char *links_invitation_code(const struct realm *realm, int64_t street_id, int64_t keeper_id);
const char *links_replay_link(const struct realm *realm, const struct mix *mix);

// Takes a code, or a link that ends in one. It is good while its keeper is on that street.
bool links_open_invitation(struct realm *realm, const char *typed,
                           struct street_invitation *invitation, struct refusal *refusal);
bool links_open_replay(struct realm *realm, const char *code, struct mix *mix,
                       struct refusal *refusal);
