// Commands for the realm's chat: listening, speaking and reporting.

#include "realm/chat.h"
#include "base/decimal.h"
#include "commands/handlers.h"
#include "store/chat.h"

static bool may_speak(const struct call *call, const struct player *caller, struct refusal *refusal)
{
    if (caller->guest)
        return refuse(refusal, "guest", "Claim your loft with a name, and you can join in.");
    int64_t seconds = chat_muted_until(call->store, caller->id) - realm_unix_time(call->realm);
    return seconds <= 0 || refuse(refusal, "muted", "An admin has muted you for %d more hour%s.",
                                  (int)((seconds + 3599) / 3600), seconds > 3600 ? "s" : "");
}

static bool is_within_rate(const struct call *call)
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

    struct player caller = call_player(call);
    struct refusal refusal;
    if (!may_speak(call, &caller, &refusal))
        put_refusal(call->result, &refusal);
    return true;
}

bool handle_chat_say(struct call *call, const struct chat_say_args *args)
{
    struct player caller = call_player(call);
    if (!may_speak(call, &caller, &call->change->refusal) || !is_within_rate(call))
        return false;
    struct realm *realm = call->realm;
    const char *address = call->session->address;
    if (!throttle_take(&realm_limits(realm)->address_chat, address,
                       realm_machine_time(realm).steady_us))
        return refuse(&call->change->refusal, "too_fast",
                      "Too many lines come from your address. Wait a few seconds, and try again.");
    if (chat_post(realm, &caller, false, args->text))
        return true;
    throttle_give_back(&realm_limits(realm)->address_chat, address);
    return refuse(&call->change->refusal, "too_fast",
                  "Too many keepers are talking at once. Wait a few seconds, and try again.");
}

bool handle_chat_report(struct call *call, const struct chat_report_args *args)
{
    if (!is_within_rate(call))
        return false;
    return chat_report(call->store, call->player_id, args->line, realm_unix_time(call->realm)) ||
           refuse(&call->change->refusal, "no_such_line",
                  "That line is your own, or is no longer kept.");
}
