// Accounts and their logins.
#pragma once

#include "game/core/player.h"
#include "game/core/vocabulary.h"
#include "store/store.h"

#include <stddef.h>

#define GUEST_NAME_PREFIX "Guest-" // and then the player's id

enum {
    PASSWORD_HASH_BYTES = 128,
    BROWSER_NAME_BYTES = 48,
    LOGINS_KEPT = 32, // for each player; the oldest are forgotten
};

// By rising power. No account has the last, which is that of whoever runs `loftd admin`.
enum staff_role { STAFF_NONE, STAFF_MODERATOR, STAFF_ADMIN, STAFF_SHELL };
extern const struct vocabulary staff_role_words;

struct account {
    struct player player;
    enum staff_role role;
    char password_hash[PASSWORD_HASH_BYTES]; // empty for a guest
    char banned_for[NAME_BYTES_MAX + 1];     // empty if not banned
    int64_t banned_until;                    // 0 if a ban has no end
    int64_t seen_at;
    int64_t login_id, login_seen_at; // if it was found by a login
};

struct token_hash {
    unsigned char bytes[32];
};

// Returns the new player's id. Every player starts as a guest.
int64_t players_add_guest(struct store *store, int64_t unix_time);
// Makes a guest a named player. Like a change of role, it voids any login link, which would now
// give more than its maker meant.
void players_claim(struct store *store, int64_t id, const char *name, const char *password_hash);
void players_set_password(struct store *store, int64_t id, const char *password_hash);
void players_rename(struct store *store, int64_t id, const char *name);
// Makes all loose keys and skeletons again, unless this version of them is what is stored.
void players_update_name_keys(struct store *store);
// For store/ alone. Binds the id as ?1, the name's loose key as ?2, and its skeletons as ?3 to ?5.
// Returns what the statement gives. A write needs a transaction that is open.
int64_t players_run_with_name_keys(struct store *store, const char *statement, int64_t id,
                                   const char *name);
void players_set_role(struct store *store, int64_t id, enum staff_role role);
void players_set_seen(struct store *store, int64_t id, int64_t unix_time);
// With everything that is theirs.
void players_delete(struct store *store, int64_t id);

bool players_find_by_id(struct store *store, int64_t id, struct account *account);
bool players_find_by_name(struct store *store, const char *name_key, struct account *account);
// Returns how many have the key, counting no further than two.
int players_find_by_loose_key(struct store *store, const char *loose_key, struct account *account);
// True if the name shares its loose key or a skeleton with that of any player but this one.
bool players_have_look_alike(struct store *store, const char *name, int64_t except_id);
bool players_find_by_login(struct store *store, const struct token_hash *token,
                           struct account *account);

struct belongings {
    int64_t day, coins, birds, offers, pets, lines;
};

// Without loading the loft, which may be set aside.
struct belongings players_count_belongings(struct store *store, int64_t id);
int64_t players_created_at(struct store *store, int64_t id);
int64_t players_count(struct store *store);
void players_count_time_served(struct store *store, int64_t seconds);
// Those who have not come in so many seconds for which the realm was served. Returns how many.
size_t players_find_absent_guests(struct store *store, int64_t unix_time, int64_t absent_seconds,
                                  int64_t *ids, size_t capacity);
// Named players who came since then and are not banned, the latest first. Returns how many.
size_t players_find_seen_since(struct store *store, int64_t unix_time, int64_t *ids,
                               size_t capacity);

// Returns the id of the oldest login if the player now has too many, or 0.
int64_t players_add_login(struct store *store, int64_t id, const struct token_hash *token,
                          int64_t unix_time);
void players_set_login_browser(struct store *store, int64_t login_id, const char *browser);
void players_set_login_seen(struct store *store, int64_t login_id, int64_t unix_time);

struct login {
    int64_t id, created_at, seen_at;
    char browser[BROWSER_NAME_BYTES];
};

// The one last used comes first. Returns how many.
size_t players_list_logins(struct store *store, int64_t id, struct login logins[LOGINS_KEPT]);
void players_delete_login(struct store *store, int64_t login_id);
void players_delete_other_logins(struct store *store, int64_t id, int64_t kept_login_id);

// clients.c: the last command that took effect for each of a player's pages.

// 0 if none has.
int64_t clients_last_id(struct store *store, int64_t player_id, const char *client);
// Before a client's first command is noted: forgets the player's oldest clients.
void clients_make_room(struct store *store, int64_t player_id, int64_t wall_ms);
void clients_set_last_id(struct store *store, int64_t player_id, const char *client,
                         int64_t last_id, int64_t wall_ms);
