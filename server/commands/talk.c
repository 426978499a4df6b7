#include "commands/talk.h"

#include "commands/caller.h"
#include "realm/chat.h"

static bool may_speak(const struct call *call, const struct player *caller, struct refusal *refusal)
{
    if (caller->guest)
        return refuse(refusal, "guest", "Claim your loft with a name, and you can join in.");
    int64_t seconds =
        chat_muted_until(store_of(call), caller->id) - realm_unix_time(realm_of(call));
    return seconds <= 0 || refuse(refusal, "muted", "An admin has muted you for %d more hour%s.",
                                  (int)((seconds + 3599) / 3600), seconds > 3600 ? "s" : "");
}

static bool is_within_rate(const struct call *call)
{
    struct realm *realm = realm_of(call);
    return throttle_take(&realm->player_chat, json_decimal(caller_id(call)),
                         realm_machine_time(realm).steady_us) ||
           refuse(&call->change->refusal, "too_fast",
                  "That is too much at once. Wait a few seconds, and try again.");
}

static void append_line(void *list, const struct chat_line *line)
{
    cJSON_AddItemToArray(list, chat_line_json(line));
}

bool query_chat(struct call *call)
{
    if (!call->arguments[0].boolean) {
        topic_unsubscribe(&call->session->listening);
        return true;
    }
    topic_subscribe(&call->session->listening, TOPIC_CHAT, 0);
    call->result = cJSON_CreateObject();
    chat_read_lines(store_of(call), caller_id(call), append_line,
                    json_put_array(call->result, "lines"));
    json_put_integer(call->result, "length_max", chat_line_rule.length_most);
    json_put_integer(call->result, "bytes_max", NAME_BYTES_MAX);

    struct player caller = caller_of(call);
    struct refusal refusal;
    if (!may_speak(call, &caller, &refusal))
        put_refusal(call->result, &refusal);
    return true;
}

bool command_say(struct call *call)
{
    struct player caller = caller_of(call);
    if (!may_speak(call, &caller, &call->change->refusal) || !is_within_rate(call))
        return false;
    struct realm *realm = realm_of(call);
    const char *address = call->session->address;
    if (!throttle_take(&realm->address_chat, address, realm_machine_time(realm).steady_us))
        return refuse(&call->change->refusal, "too_fast",
                      "Too many lines come from your address. Wait a few seconds, and try again.");
    if (chat_post(realm, &caller, false, call->arguments[0].text))
        return true;
    throttle_give_back(&realm->address_chat, address);
    return refuse(&call->change->refusal, "too_fast",
                  "Too many keepers are talking at once. Wait a few seconds, and try again.");
}

bool command_report(struct call *call)
{
    if (!is_within_rate(call))
        return false;
    return chat_report(store_of(call), caller_id(call), call->arguments[0].id,
                       realm_unix_time(realm_of(call))) ||
           refuse(&call->change->refusal, "no_such_line",
                  "That line is your own, or is no longer kept.");
}
