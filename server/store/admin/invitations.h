// Invitations, each good for so many new accounts until it expires. Only a code's hash is kept.
#pragma once

#include "store/accounts/players.h"

enum invitation_state {
    INVITATION_OPEN,
    INVITATION_USED_UP,
    INVITATION_EXPIRED,
    INVITATION_REVOKED,
};

extern const struct vocabulary invitation_state_words;

struct invitation {
    int64_t id, created_at, expires_at, uses, used;
    bool is_revoked;
    char note[NAME_BYTES_MAX + 1]; // or empty
};

enum invitation_state invitation_state(const struct invitation *invitation, int64_t unix_time);

// Returns its id. It also deletes some that expired long ago.
int64_t invitations_add(struct store *store, const struct invitation *invitation,
                        const struct token_hash *code);
bool invitations_find_by_code(struct store *store, const struct token_hash *code,
                              struct invitation *invitation);
bool invitations_find_by_id(struct store *store, int64_t id, struct invitation *invitation);
// The newest one whose id is lower.
bool invitations_find_before(struct store *store, int64_t id, struct invitation *invitation);
void invitations_spend(struct store *store, int64_t id);
void invitations_revoke(struct store *store, int64_t id);
