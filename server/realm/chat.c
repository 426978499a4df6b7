#include "realm/chat.h"

#include "base/array.h"
#include "protocol/messages.h"
#include "realm/realm_private.h"
#include "store/accounts/players.h"
#include "store/accounts/relations.h"

#include <stdarg.h>
#include <stdio.h>
#include <utarray.h>
#include <utlist.h>

static const enum topic_kind topic_kinds[] = {
    [CHANNEL_TOWN] = TOPIC_TOWN_CHAT,
    [CHANNEL_STREET] = TOPIC_STREET_CHAT,
    [CHANNEL_LOFT] = TOPIC_NOTES,
};

static const struct topic *listeners_of(const struct realm *realm, struct chat_room room)
{
    return topic_find(realm, topic_kinds[room.channel], room.id);
}

void chat_subscribe(struct realm *realm, struct subscriber *subscriber, struct chat_room room)
{
    topic_subscribe(realm, subscriber, topic_kinds[room.channel], room.id);
}

cJSON *chat_line_json(const struct chat_line *line)
{
    cJSON *object = cJSON_CreateObject();
    json_put_id(object, "id", line->id);
    if (line->room.channel != CHANNEL_TOWN)
        json_put_constant(object, "channel",
                          vocabulary_word(&chat_channel_words, line->room.channel));
    json_put_constant(object, "kind", line->is_news ? "news" : "said");
    json_put_text(object, "keeper", line->keeper);
    json_put_id(object, "keeper_id", line->keeper_id);
    json_put_text(object, "text", line->text);
    json_put_integer(object, "at", line->happened_at);
    return object;
}

static void add_blocker(void *blockers, int64_t player_id)
{
    utarray_push_back((UT_array *)blockers, &player_id);
}

static int compare_ids(const void *a, const void *b)
{
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

// Thousands may listen, so the blocks are read once.
static void deliver_in_town(const struct topic *listeners, const struct chat_line *line)
{
    struct realm *realm = listeners->realm;
    UT_array blockers;
    utarray_init(&blockers, &(UT_icd){.sz = sizeof(int64_t)});
    relations_read_blockers(realm->store, line->keeper_id, add_blocker, &blockers);

    struct json_text text = message_broadcast("line", chat_line_json(line));
    const struct subscriber *listener;
    DL_FOREACH (listeners->subscribers, listener) {
        if (!utarray_len(&blockers) || !utarray_find(&blockers, &listener->player_id, compare_ids))
            realm->host.send(listener->peer, text.bytes, text.length);
    }
    utarray_done(&blockers);
}

static void deliver_to_few(const struct topic *listeners, const struct chat_line *line)
{
    struct realm *realm = listeners->realm;
    struct json_text text = message_broadcast("line", chat_line_json(line));
    const struct subscriber *listener;
    DL_FOREACH (listeners->subscribers, listener) {
        if (!chat_is_hidden(realm->store, line->id, listener->player_id))
            realm->host.send(listener->peer, text.bytes, text.length);
    }
}

bool chat_post(struct realm *realm, struct chat_room room, const struct player *keeper,
               bool is_news, const char *text)
{
    bool is_town = room.channel == CHANNEL_TOWN;
    if (is_town && !throttle_take(&realm->realm_chat, is_news ? "news" : "said",
                                  realm_machine_time(realm).steady_us))
        return false;
    struct chat_line line = {
        0, room, is_news, keeper->id, keeper->name, text, realm_unix_time(realm)};
    line.id = chat_add_line(realm->store, &line);
    const struct topic *listeners = listeners_of(realm, room);
    if (listeners && !store_error(realm->store)[0])
        (is_town ? deliver_in_town : deliver_to_few)(listeners, &line);
    return true;
}

static cJSON *unsaid_json(const char *key, int64_t id)
{
    cJSON *unsaid = cJSON_CreateObject();
    json_put_id(unsaid, key, id);
    return unsaid;
}

void chat_unsay(struct realm *realm, struct chat_room room, int64_t line)
{
    chat_delete_line(realm->store, line);
    const struct topic *listeners = listeners_of(realm, room);
    if (listeners)
        topic_publish(listeners, "unsaid", unsaid_json("line", line));
}

void chat_tell_news(struct realm *realm, int64_t keeper_id, const char *format, ...)
{
    // News carries birds' names, which would be a way round a mute or a ban.
    struct account keeper;
    if (!setting_number(realm, SETTING_CHAT) ||
        !players_find_by_id(realm->store, keeper_id, &keeper) || keeper.banned_for[0] ||
        chat_muted_until(realm->store, keeper_id) > realm_unix_time(realm))
        return;

    char text[2 * NAME_BYTES_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    chat_post(realm, (struct chat_room){CHANNEL_TOWN}, &keeper.player, true, text);
}

enum { EVERYONE = 0 };

// To the listeners of every room, or only to those of them who are this player.
static void publish(struct realm *realm, int64_t player_id, const char *key, cJSON *item)
{
    struct json_text text = message_broadcast(key, item);
    for (size_t i = 0; i < ARRAY_LENGTH(topic_kinds); i++) {
        const struct subscriber *listener;
        for (const struct topic *room = realm->topics[topic_kinds[i]]; room; room = room->hh.next) {
            DL_FOREACH (room->subscribers, listener) {
                if (player_id == EVERYONE || listener->player_id == player_id)
                    realm->host.send(listener->peer, text.bytes, text.length);
            }
        }
    }
}

void chat_tell_of_mute(struct realm *realm, int64_t keeper_id)
{
    publish(realm, keeper_id, "mute_changed", cJSON_CreateTrue());
}

void chat_tell_of_unsaid(struct realm *realm, int64_t keeper_id)
{
    publish(realm, EVERYONE, "unsaid", unsaid_json("keeper_id", keeper_id));
}

void chat_tell_of_change(struct realm *realm)
{
    publish(realm, EVERYONE, "chat_changed", cJSON_CreateTrue());
}

void chat_tell_of_change_to(struct realm *realm, int64_t keeper_id)
{
    if (chat_count_lines(realm->store, keeper_id))
        chat_tell_of_change(realm);
}

void chat_review(struct realm *realm, int64_t keeper_id, const struct change *change)
{
    for (size_t i = 0; i < change->event_count; i++) {
        const struct event *event = &change->events[i];
        const struct breed *breed = &breeds[event->breed];
        bool is_new_catch = event->kind == EVENT_STRAY_CAUGHT && event->amount == 0;
        if (is_new_catch && breed->rarity >= RARITY_LEGENDARY)
            chat_tell_news(realm, keeper_id, "caught a %s %s.",
                           vocabulary_word(&rarity_words, breed->rarity), breed->name);
    }
}
