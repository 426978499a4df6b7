// A loft is awake while it has a session: it is then in memory, and its day runs on a timer. Every
// change to a loft is saved and announced through here.
#pragma once

#include "protocol/messages.h"
#include "realm/realm.h"
#include "realm/screens.h"
#include "realm/topic.h"
#include "store/chat.h"

#include <uthash.h>

struct awake_loft {
    int64_t player_id;
    struct realm *realm;
    struct loft loft;
    struct session *sessions;
    void *timer;
    int32_t heard_on_day;    // of the last sign of life from any of its connections
    int32_t answered_on_day; // of the last message: a frozen page's browser still sends pongs
    int32_t mail_in_doubt;   // letters sent since then
    int32_t visit_day;       // the real day that the store last has as a visit
    bool is_banned;          // so it sleeps, and is loaded only for an offline change
    bool has_unsaved_clock, has_unsaved_pets; // time has passed that is not on disk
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
    struct subscriber watching; // a heat or a loft
    struct subscriber listening[CHANNEL_COUNT];
    struct session *prev, *next;
    const char *address; // which is stored after `client`
    char client[];
};

// NULL if the loft sleeps.
struct awake_loft *awake_loft_find(const struct realm *realm, int64_t player_id);
// The players whose lofts woke last, the latest first. Returns how many.
size_t awake_loft_find_latest(const struct realm *realm, int64_t *ids, size_t most);
// Loads the loft and catches it up, which gives `*events`. NULL if it cannot be loaded.
struct awake_loft *awake_loft_wake(struct realm *realm, int64_t player_id,
                                   struct json_text *events);
void awake_loft_sleep(struct awake_loft *awake);
// Asks its connections for a sign of life, after something that a dead one would make it miss.
void awake_loft_ping(const struct awake_loft *awake);
// One of its connections has shown a sign of life.
void awake_loft_note_alive(struct awake_loft *awake);
// One of them has sent a message, which is a sign of life too.
void awake_loft_note_answer(struct awake_loft *awake);
// Counts as unread the letters that may have gone to a dead connection.
void awake_loft_recover_mail(struct awake_loft *awake);
// Brings the loft up to the present, before anything else is done to it.
void awake_loft_run_due_ticks(struct awake_loft *awake);
// For its next tick, or the next step of a pet that is being watched.
void awake_loft_set_timer(struct awake_loft *awake);

// Saves the time that has passed with nothing else to save.
void awake_loft_save_clock(struct awake_loft *awake);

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
