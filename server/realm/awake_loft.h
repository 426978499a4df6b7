// A loft that is awake, and the connections that keep it so. For realm/, world/ and handlers/.
#pragma once

#include "commands/dispatch.h"
#include "protocol/messages.h"
#include "realm/budget.h"
#include "realm/offer_index.h"
#include "realm/realm.h"
#include "realm/topic.h"
#include "store/heats.h"

#include <uthash.h>

struct realm {
    struct realm_host host;
    struct store *store;
    struct realm_row row;
    struct realm_clock clock;
    struct budgets budgets;
    struct throttle player_chat;  // chat and reports, by player
    struct throttle address_chat; // chat, by address
    struct throttle realm_chat;   // of all who speak together, and apart from that of the news
    struct throttle purchases;    // at the market, by player
    char edition[EDITION_BYTES];
    int32_t market_from_day;
    int64_t counted_s; // of this run, that the store has as time served
    struct metrics metrics;
    struct awake_loft *awake_lofts;         // by player id
    struct topic *topics[TOPIC_KIND_COUNT]; // by subject id
    struct offer_index offers;
    void *heat_timer;             // its timer, while the races run
    struct heat_turn passed_over; // the latest heat that was due and could not be read
    int64_t log_damage_from_us;
};

struct awake_loft {
    int64_t player_id;
    struct realm *realm;
    struct loft loft;
    struct session *sessions;
    void *timer;
    int64_t blocked_line;  // the latest line of chat by someone whom it blocks
    int32_t heard_on_day;  // of the last sign of life from any of its connections
    int32_t mail_in_doubt; // letters sent since then
    UT_hash_handle hh;
};

struct session {
    struct realm *realm;
    struct player *player;    // until it begins
    struct awake_loft *awake; // from then on
    void *peer;
    int64_t login_id;
    int64_t last_id;
    enum screen screen;
    struct subscriber watching;  // a heat or a loft
    struct subscriber listening; // to the chat
    struct session *prev, *next;
    const char *address; // which is stored after `client`
    char client[];
};

int64_t realm_game_ms(const struct realm *realm);
// For setting a timer.
int64_t realm_real_ms_until(const struct realm *realm, int64_t due_ms, int64_t least_ms);

// NULL if the loft sleeps.
struct awake_loft *awake_loft_find(const struct realm *realm, int64_t player_id);
// Loads the loft and catches it up, which gives `*events`. NULL if it cannot be loaded.
struct awake_loft *awake_loft_wake(struct realm *realm, int64_t player_id, cJSON **events);
void awake_loft_sleep(struct awake_loft *awake);
// Asks its connections for a sign of life, after something that a dead one would make it miss.
void awake_loft_ping(const struct awake_loft *awake);
// One of its connections has shown a sign of life.
void awake_loft_note_alive(struct awake_loft *awake);
// Counts as unread the letters that may have gone to a dead connection.
void awake_loft_recover_mail(struct awake_loft *awake);
// Brings the loft up to the present, before anything else is done to it.
void awake_loft_run_due_ticks(struct awake_loft *awake);
// For its next tick, or the next step of a pet that is being watched.
void awake_loft_set_timer(struct awake_loft *awake);

void awake_loft_begin_change(const struct awake_loft *awake, struct change *change);
// Saves the change and keeps it. Returns what the keeper is to be told.
struct update awake_loft_apply(struct awake_loft *awake, const struct change *change);
void awake_loft_apply_and_tell(struct awake_loft *awake, const struct change *change);
// To each session but `except`, which may be NULL.
void awake_loft_tell(const struct awake_loft *awake, struct update update,
                     const struct session *except);
// To those who are visiting the loft, which may be asleep.
void awake_loft_tell_visitors(const struct awake_loft *awake, struct update update);
struct day_clock awake_loft_day_clock(const struct awake_loft *awake);

void session_close(struct session *session, enum close_reason why);
