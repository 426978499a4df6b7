// Commands for the realm's chat: listening and speaking.

#include "realm/chat.h"
#include "base/decimal.h"
#include "commands/handlers.h"
#include "realm/operations/settings.h"
#include "store/chat.h"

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

bool handle_chat_listen(struct call *call, const struct chat_listen_args *args)
{
    if (!args->on) {
        topic_unsubscribe(&call->session->listening);
        return true;
    }
    topic_subscribe(call->realm, &call->session->listening, TOPIC_CHAT, 0);
    call->result = cJSON_CreateObject();
    chat_read_lines(call->store, call->player_id, append_line,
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

bool handle_chat_say(struct call *call, const struct chat_say_args *args)
{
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
    if (chat_post(realm, &caller.player, false, args->text))
        return true;
    throttle_give_back(&realm_limits(realm)->address_chat, address);
    return refuse(&call->change->refusal, "too_fast",
                  "Too many keepers are talking at once. Wait a few seconds, and try again.");
}
