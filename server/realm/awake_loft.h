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
    struct throttle talk;         // chat and reports, by player
    struct throttle address_talk; // chat, by address
    struct throttle all_talk;     // of all who speak together, and apart from that of the news
    struct throttle purchases;    // at the market, by player
    char edition[EDITION_BYTES];
    int32_t market_from_day;
    int64_t counted_s; // of this run, that the store has as time served
    struct metrics metrics;
    struct room *rooms;                             // by player id
    struct audience *audiences[SUBJECT_KIND_COUNT]; // by subject id
    struct stalls stalls;
    void *steward;                // its alarm, while the races run
    struct heat_turn passed_over; // the latest heat that was due and could not be read
    int64_t log_damage_from_us;
};

struct room {
    int64_t player_id;
    struct realm *realm;
    struct loft loft;
    struct visit *visits;
    void *alarm;
    int64_t blocked_line;  // the latest line of chat by someone whom it blocks
    int32_t heard_on_day;  // of the last sign of life from any of its connections
    int32_t mail_in_doubt; // letters sent since then
    UT_hash_handle hh;
};

struct visit {
    struct realm *realm;
    struct player *player; // until it begins
    struct room *room;     // from then on
    void *peer;
    int64_t login_id;
    int64_t last_id;
    enum screen screen;
    struct seat watching;  // a heat or a loft
    struct seat listening; // to the chat
    struct visit *prev, *next;
    const char *address; // which is stored after `client`
    char client[];
};

int64_t realm_game_ms(const struct realm *realm);
// For setting an alarm.
int64_t realm_real_ms_until(const struct realm *realm, int64_t due_ms, int64_t least_ms);

// NULL if the loft sleeps.
struct room *room_find(const struct realm *realm, int64_t player_id);
// Loads the loft and catches it up, which gives `*events`. NULL if it cannot be loaded.
struct room *room_wake(struct realm *realm, int64_t player_id, cJSON **events);
void room_sleep(struct room *room);
// Asks its connections for a sign of life, after something that a dead one would make it miss.
void room_ping(const struct room *room);
// One of its connections has shown a sign of life.
void room_hear(struct room *room);
// Counts as unread the letters that may have gone to a dead connection.
void room_recover_mail(struct room *room);
// Brings the loft up to the present, before anything else is done to it.
void room_run_due_ticks(struct room *room);
// For its next tick, or the next step of a pet that is being watched.
void room_set_alarm(struct room *room);

void room_begin_change(const struct room *room, struct change *change);
// Saves the change and keeps it. Returns what the keeper is to be told.
struct news room_apply(struct room *room, const struct change *change);
void room_apply_and_tell(struct room *room, const struct change *change);
// To each visit but `except`, which may be NULL.
void room_tell(const struct room *room, struct news news, const struct visit *except);
// To those who are visiting the loft, which may be asleep.
void room_tell_visitors(const struct room *room, struct news news);
struct day_clock room_day_clock(const struct room *room);

void visit_dismiss(struct visit *visit, enum dismissal why);
