// The connections that are looking at one shared thing. A broadcast is written out once, and goes
// only to them.
#pragma once

#include "protocol/json.h"

#include <uthash.h>

struct realm;
struct visit;

enum subject_kind { SUBJECT_CHAT, SUBJECT_LOFT, SUBJECT_HEAT, SUBJECT_KIND_COUNT };

// A connection's place in one audience at a time.
struct seat {
    struct visit *visit;
    struct audience *audience; // NULL while it is in none
    struct seat *prev, *next;
};

struct audience {
    enum subject_kind kind;
    int64_t subject_id;
    struct realm *realm;
    struct seat *seats;
    void *alarm; // for a subject that moves by itself, or NULL. It goes with the audience
    UT_hash_handle hh;
};

// NULL if nobody is looking.
struct audience *audience_find(const struct realm *realm, enum subject_kind kind, int64_t id);
// The seat leaves any other audience.
struct audience *audience_join(struct seat *seat, enum subject_kind kind, int64_t id);
void audience_leave(struct seat *seat);
// As a broadcast with this one member.
void audience_tell(const struct audience *audience, const char *key, cJSON *item);
