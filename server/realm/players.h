// What is done to a player from outside their own commands: by the HTTP API, an admin or time.
#pragma once

#include "realm/realm.h"

struct offline_change;

enum { GUESTS_EXPIRED_AT_ONCE = 50 };

// A new guest with a new loft. Returns the player's id.
int64_t realm_add_guest(struct realm *realm);
// Some of the guests that have not come in half a year of the realm's being served, to be deleted.
// Returns how many. Call it every few minutes, since it also counts that time.
size_t realm_find_expired_guests(struct realm *realm, int64_t ids[GUESTS_EXPIRED_AT_ONCE]);
// Tells the player's connections of a new name.
void realm_show_player(struct realm *realm, const struct player *player);
// Forgets a login, and ends the sessions that use it.
void realm_log_out(struct realm *realm, int64_t player_id, int64_t login_id, enum close_reason why);
// Does the same to every login but `kept_login_id`, which may be 0, and voids any login link.
void realm_log_out_others(struct realm *realm, int64_t player_id, int64_t kept_login_id,
                          enum close_reason why);
// Sets the password, and logs out the others.
void realm_set_password(struct realm *realm, int64_t player_id, const char *hash,
                        int64_t kept_login_id, enum close_reason why);
bool realm_login_is_online(struct realm *realm, int64_t player_id, int64_t login_id);
// Ends the player's sessions, and takes their lines, loft and offers from those who are looking.
// Unless the loft is set aside, it returns true and has begun the offline change.
bool realm_hide_player(struct realm *realm, int64_t player_id, enum close_reason why,
                       struct offline_change *offline);
// With everything that is theirs alone. What others have a part in stays, as a former keeper's.
void realm_delete_player(struct realm *realm, int64_t player_id);
// False if the loft is set aside.
bool realm_write_to(struct realm *realm, int64_t player_id, const char *text);
// Takes none if the loft has fewer. Returns the coins that it had, or -1 if it is set aside.
int64_t realm_take_coins(struct realm *realm, int64_t player_id, int64_t coins);
// It does not wake a loft that sleeps. Returns the coins that the loft then has, or -1 if it
// is set aside.
int64_t realm_grant(struct realm *realm, int64_t player_id, int64_t coins);

// From the next commit, the tables hold the loft exactly as its keeper sees it.
void realm_sync_loft(struct realm *realm, int64_t player_id);
// Likewise for every loft.
void realm_sync_all(struct realm *realm);
