// The realm joins the rules, the protocol and the store. It has no sockets, timers or clocks of its
// own: a host lends it those, the daemon real ones and a test virtual ones.
#pragma once

#include "game/core/player.h"
#include "realm/clock.h"
#include "realm/metrics.h"

#include <stddef.h>

enum { EDITION_BYTES = 33 };

struct realm;
struct awake_loft; // a loft that is awake
struct session;    // one connection to it

enum close_reason {
    CLOSE_REPLACED, // the same page connected again
    CLOSE_LOGGED_OUT,
    CLOSE_TOO_MANY_LOGINS, // its login was the player's oldest
    CLOSE_PASSWORD_CHANGED,
    CLOSE_BANNED,
    CLOSE_DELETED,
    CLOSE_FLOODING,
    CLOSE_STOPPING,
    CLOSE_SET_ASIDE, // the loft cannot be loaded
};

typedef void timer_callback(void *owner);

struct realm_host {
    void *context;
    struct machine_time (*now)(void *context);
    // What players are charged by. NULL charges them nothing, so that a run can be repeated.
    int64_t (*cpu_time_us)(void);

    // The host holds back what it is given to send until realm_commit has succeeded.
    void (*send)(void *peer, const char *text, size_t length);
    // The peer's session has ended, and must not be used again.
    void (*close)(void *peer, enum close_reason why);

    // A timer fires once for each time that it is set. Firing early is harmless.
    void *(*timer_new)(void *context, timer_callback *on_timer, void *owner);
    void (*timer_set)(void *timer, int64_t delay_ms);
    void (*timer_free)(void *timer);

    // Asks for a sign of life, which comes to session_note_alive. NULL if peers give them unasked.
    void (*ping)(void *peer);
};

struct realm_settings {
    const char *database_path;
    enum store_if_missing if_missing;
    int time_scale;            // 0 leaves the clock as it was saved, for work that wakes no loft
    int commands_per_second;   // for each player; 0 for no limit, of their time either
    int chat_lines_per_minute; // likewise
    int market_from_day;
};

enum { SESSIONS_PER_PLAYER_MAX = 32, COMMANDS_PER_SECOND_DEFAULT = 30 };

struct realm *realm_open(const struct realm_settings *settings, const struct realm_host *host,
                         struct refusal *refusal);
// Opens the market and sets the races going. Work that wakes no loft can do without.
void realm_start(struct realm *realm);
// Stops the races and ends every session, which puts every loft to sleep. Commit afterwards.
void realm_stop(struct realm *realm);
void realm_close(struct realm *realm);

// Makes all that has happened durable. If it fails, memory and disk are apart: release nothing, and
// stop. The store has the error.
bool realm_commit(struct realm *realm);

struct store *realm_store(const struct realm *realm);
struct metrics *realm_metrics(struct realm *realm);
const char *realm_tag(const struct realm *realm);
int32_t realm_market_from_day(const struct realm *realm);
// What its snapshots carry as `edition`.
void realm_set_edition(struct realm *realm, const char *edition);
struct machine_time realm_machine_time(const struct realm *realm);
int64_t realm_unix_time(const struct realm *realm);

// A new guest with a new loft. Returns the player's id.
int64_t realm_add_guest(struct realm *realm);
// Deletes some of the guests that have not come in half a year of the realm's being served. Call it
// every few minutes, since it also counts that time.
void realm_expire_guests(struct realm *realm);
// Tells the player's connections of a new name.
void realm_show_player(struct realm *realm, const struct player *player);
// Forgets a login, and ends the sessions that use it.
void realm_log_out(struct realm *realm, int64_t player_id, int64_t login_id, enum close_reason why);
// Does the same to every login but `kept_login_id`, which may be 0.
void realm_set_password(struct realm *realm, int64_t player_id, const char *hash,
                        int64_t kept_login_id);
// Ends the player's sessions, and withdraws their offers.
void realm_ban_player(struct realm *realm, int64_t player_id, const char *reason);
// With everything that is theirs alone. What others have a part in stays, as a former keeper's.
void realm_delete_player(struct realm *realm, int64_t player_id);
// It does not wake a loft that sleeps. Returns the coins that the loft then has, or -1 if it
// is set aside.
int64_t realm_grant(struct realm *realm, int64_t player_id, int64_t coins);
// To everyone who is online. It calls json_reset.
void realm_announce(struct realm *realm, const char *text);

// NULL if the player has too many. Nothing happens until session_begin.
struct session *session_new(struct realm *realm, const struct player *player, int64_t login_id,
                            const char *client, const char *address);
// Wakes the loft if it sleeps, and sends the snapshot.
void session_begin(struct session *session, void *peer);
void session_receive(struct session *session, const char *text, size_t length);
// A sign of life other than a message: a pong, or an orderly close.
void session_note_alive(struct session *session);
// Frees it, begun or not. The last one to end puts the loft to sleep.
void session_end(struct session *session);
