#include "pace/keeper.h"

#include "commands/dispatch.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

static void keep(json_t **place, json_t *value)
{
    json_decref(*place);
    *place = json_incref(value);
}

static void receive(void *context, const char *text, size_t length)
{
    struct keeper *keeper = context;
    json_t *message = json_loadb(text, length, 0, NULL);
    if (text_is(message, "type", "snapshot"))
        keep(&keeper->state, value_at(message, "state"));
    if (text_is(message, "type", "reply"))
        keep(&keeper->reply, message);
    mirror_patch(keeper->state, value_at(message, "patch"));
    json_decref(message);
}

void keeper_join(struct keeper *keeper, struct seeded_realm *realm)
{
    *keeper = (struct keeper){
        .realm = realm,
        .player = seeded_realm_sign_up(realm),
        .peer = {.receive = receive, .context = keeper},
        .decisions = json_object(),
        .chores = json_object(),
    };
}

void keeper_free(struct keeper *keeper)
{
    keeper_leave(keeper);
    json_decref(keeper->state);
    json_decref(keeper->reply);
    json_decref(keeper->decisions);
    json_decref(keeper->chores);
}

void keeper_arrive(struct keeper *keeper)
{
    virtual_connect(&keeper->realm->host, &keeper->peer, &keeper->player, 1, "pace");
    seeded_realm_settle(keeper->realm);
    if (value_at(keeper->state, "away"))
        keeper_do(keeper, "away.dismiss", "{}");
    keeper_do(keeper, "screen.show", "{ss}", "screen", "loft");
}

void keeper_leave(struct keeper *keeper)
{
    virtual_disconnect(&keeper->peer);
    seeded_realm_settle(keeper->realm);
}

static bool is_malformed(const json_t *reply)
{
    const char *code = text_at(reply, "error.code");
    return strncmp(code, "bad_", 4) == 0 || strncmp(code, "unknown_", 8) == 0;
}

static bool send_command(struct keeper *keeper, const char *type, const char *format,
                         va_list arguments)
{
    json_t *command = json_vpack_ex(NULL, 0, format, arguments);
    if (!command)
        errx(EXIT_FAILURE, "cannot make the arguments of %s", type);
    json_object_set_new(command, "id", json_integer(++keeper->last_id));
    json_object_set_new(command, "type", json_string(type));
    char *text = json_dumps(command, JSON_COMPACT);
    dispatch_message(keeper->peer.session, text, strlen(text));
    seeded_realm_settle(keeper->realm);
    if (is_malformed(keeper->reply))
        errx(EXIT_FAILURE, "%s: %s", text, text_at(keeper->reply, "error.message"));
    free(text);
    json_decref(command);
    return true_at(keeper->reply, "ok");
}

static bool act(struct keeper *keeper, json_t *counts, const char *type, const char *format,
                va_list arguments)
{
    bool accepted = send_command(keeper, type, format, arguments);
    bool turns_a_page = strcmp(type, "screen.show") == 0 || strcmp(type, "away.dismiss") == 0;
    if (accepted && !turns_a_page)
        json_object_set_new(counts, type,
                            json_integer(json_integer_value(json_object_get(counts, type)) + 1));
    seeded_realm_pass(keeper->realm, keeper->pause_ms);
    return accepted;
}

bool keeper_do(struct keeper *keeper, const char *type, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool accepted = act(keeper, keeper->chores, type, format, arguments);
    va_end(arguments);
    return accepted;
}

bool keeper_decide(struct keeper *keeper, const char *type, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool accepted = act(keeper, keeper->decisions, type, format, arguments);
    va_end(arguments);
    return accepted;
}

json_t *keeper_ask(struct keeper *keeper, const char *type, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    send_command(keeper, type, format, arguments);
    va_end(arguments);
    return value_at(keeper->reply, "result");
}

json_t *keeper_bird(const struct keeper *keeper, const char *id)
{
    return json_object_get(value_at(keeper->state, "birds"), id);
}

int64_t keeper_coins(const struct keeper *keeper)
{
    return integer_at(keeper->state, "loft.coins");
}

int64_t keeper_free_perches(const struct keeper *keeper)
{
    return integer_at(keeper->state, "loft.perches") -
           integer_at(keeper->state, "loft.perches_taken");
}
