// A topic is one shared thing that sessions subscribe to: a chat, a loft or a heat. A broadcast
// is serialised once, and sent to each subscriber.
#pragma once

#include "protocol/json.h"

#include <uthash.h>

struct realm;

enum topic_kind {
    TOPIC_TOWN_CHAT,
    TOPIC_STREET_CHAT,
    TOPIC_NOTES,
    TOPIC_LOFT,
    TOPIC_HEAT,
    TOPIC_KIND_COUNT
};

// A session's subscription to one topic at a time.
struct subscriber {
    void *peer;
    int64_t player_id;
    struct topic *topic; // NULL while it is in none
    struct subscriber *prev, *next;
};

struct topic {
    enum topic_kind kind;
    int64_t subject_id;
    struct realm *realm;
    struct subscriber *subscribers;
    void *timer; // for a subject that moves by itself, or NULL. It goes with the topic
    UT_hash_handle hh;
};

// NULL if nobody is looking.
struct topic *topic_find(const struct realm *realm, enum topic_kind kind, int64_t id);
// The subscriber leaves any other topic.
struct topic *topic_subscribe(struct realm *realm, struct subscriber *subscriber,
                              enum topic_kind kind, int64_t id);
void topic_unsubscribe(struct subscriber *subscriber);
void topic_unsubscribe_player(struct realm *realm, enum topic_kind kind, int64_t id,
                              int64_t player_id);
// As a broadcast with this one member.
void topic_publish(const struct topic *topic, const char *key, cJSON *item);
