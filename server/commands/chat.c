// Commands for the town's and the streets' chats, and the notes on lofts: listening and speaking.

#include "realm/chat.h"
#include "base/decimal.h"
#include "commands/handlers.h"
#include "realm/directory.h"
#include "realm/offline_change.h"
#include "realm/operations/settings.h"
#include "store/chat.h"
#include "store/street/streets.h"

#include <stdio.h>

struct wait {
    char text[40];
};

// Such as "3 more hours", rounded up.
static struct wait wait_of(int64_t seconds)
{
    static const struct {
        const char *name;
        int64_t seconds, used_above;
    } units[] = {{"hour", 3600, 3600}, {"minute", 60, 60}, {"second", 1, INT64_MIN}};
    size_t unit = 0;
    while (seconds <= units[unit].used_above)
        unit++;
    long long count = (seconds - 1) / units[unit].seconds + 1;
    struct wait wait;
    snprintf(wait.text, sizeof wait.text, "%lld more %s%s", count, units[unit].name,
             count == 1 ? "" : "s");
    return wait;
}

// What is left of a period that began then. A date that has been set back adds nothing to it.
static int64_t seconds_left(const struct call *call, int64_t began_at, int64_t period)
{
    int64_t passed = realm_unix_time(call->realm) - began_at;
    return passed < 0 ? 0 : period - passed;
}

static bool is_old_enough(const struct call *call, struct refusal *refusal)
{
    int64_t least = 60 * setting_number(call->realm, SETTING_CHAT_LEAST_AGE);
    int64_t seconds =
        least ? seconds_left(call, players_created_at(call->store, call->player_id), least) : 0;
    return seconds <= 0 ||
           refuse(refusal, "too_new", "New keepers only listen at first. You can join in after %s.",
                  wait_of(seconds).text);
}

// The chat's settings do not bind the staff, who may have to explain them.
static bool may_speak(const struct call *call, const struct account *caller,
                      struct refusal *refusal)
{
    if (caller->role == STAFF_NONE && !setting_number(call->realm, SETTING_CHAT))
        return refuse(refusal, "chat_off", "The chat is off until an admin turns it on again.");
    if (caller->player.guest)
        return refuse(refusal, "guest", "Claim your loft with a name, and you can join in.");
    int64_t seconds = chat_muted_until(call->store, call->player_id) - realm_unix_time(call->realm);
    if (seconds > 0)
        return refuse(refusal, "muted", "An admin has muted you for %s.", wait_of(seconds).text);
    return caller->role != STAFF_NONE || is_old_enough(call, refusal);
}

static int64_t slow_seconds_for(const struct call *call, const struct account *caller)
{
    return caller->role == STAFF_NONE ? setting_number(call->realm, SETTING_SLOW_MODE) : 0;
}

static bool is_slow_enough(const struct call *call, const struct account *caller)
{
    int64_t apart = slow_seconds_for(call, caller);
    int64_t seconds =
        apart ? seconds_left(call, chat_last_spoke_at(call->store, call->player_id), apart) : 0;
    return seconds <= 0 || refuse(&call->change->refusal, "too_fast",
                                  "The chat is in slow mode. Wait %s.", wait_of(seconds).text);
}

bool call_is_within_chat_rate(const struct call *call)
{
    struct realm *realm = call->realm;
    return throttle_take(&realm_limits(realm)->chat, decimal_of(call->player_id).text,
                         realm_machine_time(realm).steady_us) ||
           refuse(&call->change->refusal, "too_fast",
                  "That is too much at once. Wait a few seconds, and try again.");
}

static void append_line(void *list, const struct chat_line *line)
{
    cJSON_AddItemToArray(list, chat_line_json(line));
}

// `host_id` is 0 if the command named no keeper.
static bool find_room(const struct call *call, enum chat_channel channel, int64_t host_id,
                      struct chat_room *room)
{
    struct refusal *refusal = &call->change->refusal;
    *room = (struct chat_room){channel, host_id};
    if ((channel == CHANNEL_LOFT) != (host_id != 0))
        return refuse(refusal, "bad_argument",
                      "Give a \"keeper\" with the channel \"loft\", and with no other.");
    switch (channel) {
    case CHANNEL_STREET:
        room->id = streets_find_of(call->store, call->player_id);
        return room->id ||
               refuse(refusal, "not_on_street", "Join a street, and you can use its chat.");
    case CHANNEL_LOFT:
        return directory_find_keeper(call->store, host_id, &(struct account){0}) ||
               refuse(refusal, "no_such_keeper", "There is no such keeper in this realm.");
    case CHANNEL_FEDERATION:
        return refuse(refusal, "no_federation",
                      "This realm is not joined to any others, so it has no federation chat.");
    default:
        return true;
    }
}

bool handle_chat_listen(struct call *call, const struct chat_listen_args *args)
{
    struct subscriber *subscriber = &call->session->listening[args->channel];
    if (!args->on) {
        topic_unsubscribe(subscriber);
        return true;
    }
    struct chat_room room;
    if (!find_room(call, args->channel, args->keeper, &room))
        return false;
    chat_subscribe(call->realm, subscriber, room);
    call->result = cJSON_CreateObject();
    chat_read_lines(call->store, room, call->player_id, append_line,
                    json_put_array(call->result, "lines"));
    json_put_integer(call->result, "length_max", chat_line_rule.length_most);
    json_put_integer(call->result, "bytes_max", NAME_BYTES_MAX);

    struct account caller = call_account(call);
    if (slow_seconds_for(call, &caller))
        json_put_integer(call->result, "slow_seconds", slow_seconds_for(call, &caller));
    struct refusal refusal;
    if (!may_speak(call, &caller, &refusal))
        put_refusal(call->result, &refusal);
    return true;
}

// A visitor who keeps rewriting a note does not fill the host's mailbox.
static void mail_host(const struct call *call, const struct player *visitor, int64_t host_id)
{
    struct realm *realm = call->realm;
    struct throttle_key pair = throttle_key_of(visitor->id, decimal_of(host_id).text);
    struct offline_change offline;
    if (relations_find(call->store, host_id, visitor->id) == RELATION_BLOCK ||
        !throttle_take(&realm_limits(realm)->note_mail, pair.text,
                       realm_machine_time(realm).steady_us) ||
        !offline_change_begin(&offline, realm, host_id))
        return;
    struct event *event = change_emit(&offline.change, EVENT_NOTE_LEFT, NULL);
    event->keeper_id = visitor->id;
    event->keeper = visitor->name;
    offline_change_finish(&offline);
}

// It replaces the visitor's last, so that nobody can crowd out the others' notes.
static void leave_note(const struct call *call, const struct player *visitor, struct chat_room loft,
                       const char *text)
{
    int64_t earlier = chat_find_note(call->store, loft.id, visitor->id);
    mail_host(call, visitor, loft.id);
    if (earlier)
        chat_unsay(call->realm, loft, earlier);
    chat_post(call->realm, loft, visitor, false, text);
}

bool handle_chat_say(struct call *call, const struct chat_say_args *args)
{
    struct chat_room room;
    if (!find_room(call, args->channel, args->keeper, &room))
        return false;
    if (args->keeper == call->player_id)
        return refuse(&call->change->refusal, "yourself", "Notes are for other keepers' lofts.");
    struct account caller = call_account(call);
    if (!may_speak(call, &caller, &call->change->refusal) || !is_slow_enough(call, &caller) ||
        !call_is_within_chat_rate(call))
        return false;
    struct realm *realm = call->realm;
    const char *address = call->session->address;
    if (!throttle_take(&realm_limits(realm)->address_chat, address,
                       realm_machine_time(realm).steady_us))
        return refuse(&call->change->refusal, "too_fast",
                      "Too many lines come from your address. Wait a few seconds, and try again.");
    if (room.channel == CHANNEL_LOFT) {
        leave_note(call, &caller.player, room, args->text);
        return true;
    }
    if (chat_post(realm, room, &caller.player, false, args->text))
        return true;
    throttle_give_back(&realm_limits(realm)->address_chat, address);
    return refuse(&call->change->refusal, "too_fast",
                  "Too many keepers are talking at once. Wait a few seconds, and try again.");
}

bool handle_chat_delete(struct call *call, const struct chat_delete_args *args)
{
    struct chat_source note = chat_find_source(call->store, args->line);
    if (note.room.channel != CHANNEL_LOFT ||
        (note.keeper_id != call->player_id && note.room.id != call->player_id))
        return refuse(&call->change->refusal, "no_such_line",
                      "That is not a note of yours or one on your loft, or it is gone already.");
    chat_unsay(call->realm, note.room, args->line);
    return true;
}
