#include "realm/topic.h"

#include "base/memory.h"
#include "protocol/messages.h"
#include "realm/realm_private.h"

#include <utlist.h>

struct topic *topic_find(const struct realm *realm, enum topic_kind kind, int64_t id)
{
    struct topic *topic;
    HASH_FIND(hh, realm->topics[kind], &id, sizeof id, topic);
    return topic;
}

struct topic *topic_subscribe(struct realm *realm, struct subscriber *subscriber,
                              enum topic_kind kind, int64_t id)
{
    topic_unsubscribe(subscriber);
    struct topic *topic = topic_find(realm, kind, id);
    if (!topic) {
        topic = memory_new(sizeof *topic);
        topic->kind = kind;
        topic->subject_id = id;
        topic->realm = realm;
        HASH_ADD(hh, realm->topics[kind], subject_id, sizeof id, topic);
    }
    subscriber->topic = topic;
    DL_APPEND(topic->subscribers, subscriber);
    return topic;
}

void topic_unsubscribe(struct subscriber *subscriber)
{
    struct topic *topic = subscriber->topic;
    if (!topic)
        return;
    subscriber->topic = NULL;
    DL_DELETE(topic->subscribers, subscriber);
    if (topic->subscribers)
        return;

    if (topic->timer)
        topic->realm->host.timer_free(topic->timer);
    HASH_DEL(topic->realm->topics[topic->kind], topic);
    free(topic);
}

void topic_unsubscribe_player(struct realm *realm, enum topic_kind kind, int64_t id,
                              int64_t player_id)
{
    for (const struct topic *topic; (topic = topic_find(realm, kind, id));) {
        struct subscriber *subscriber;
        DL_SEARCH_SCALAR(topic->subscribers, subscriber, player_id, player_id);
        if (!subscriber)
            return;
        topic_unsubscribe(subscriber);
    }
}

void topic_publish(const struct topic *topic, const char *key, cJSON *item)
{
    struct json_text text = message_broadcast(key, item);
    const struct subscriber *subscriber;
    DL_FOREACH (topic->subscribers, subscriber)
        topic->realm->host.send(subscriber->peer, text.bytes, text.length);
}
