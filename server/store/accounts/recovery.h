// The ways back into an account: its recovery code, and an admin's login link. A player has at most
// one of each, and only its hash is kept.
#pragma once

#include "store/accounts/players.h"

void recovery_codes_set(struct store *store, int64_t player_id, const struct token_hash *code,
                        int64_t unix_time);
bool recovery_codes_match(struct store *store, int64_t player_id, const struct token_hash *code);
// 0 if the player has none.
int64_t recovery_codes_created_at(struct store *store, int64_t player_id);
void recovery_codes_delete(struct store *store, int64_t player_id);

void login_links_set(struct store *store, int64_t player_id, const struct token_hash *code,
                     int64_t expires_at);
// The player whose link it is, or 0 if it is unknown or has expired.
int64_t login_links_find(struct store *store, const struct token_hash *code, int64_t unix_time);
void login_links_delete(struct store *store, int64_t player_id);
