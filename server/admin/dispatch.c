#include "admin/dispatch.h"

#include "admin/handlers.h"
#include "base/decimal.h"
#include "base/log.h"
#include "base/memory.h"
#include "protocol/json_reading.h"
#include "store/admin/audit.h"

#include <stdlib.h>
#include <string.h>

// Generated from proto/admin.schema.json.
#include "admin_table.inc"

const size_t admin_command_count = ARRAY_LENGTH(admin_commands);

const struct admin_command *admin_find_command(const char *type, struct refusal *refusal)
{
    static const struct vocabulary types = VOCABULARY_OF(admin_commands, type);
    int index = vocabulary_find(&types, type);
    if (index != VOCABULARY_UNKNOWN)
        return &admin_commands[index];
    refusal_set(refusal, "unknown_command",
                "there is no admin command \"%s\"; see `loftd admin --help`", json_quotable(type));
    return NULL;
}

const struct admin_command *admin_find_allowed(struct admin_actor actor, const cJSON *request,
                                               struct refusal *refusal)
{
    const char *type = cJSON_GetStringValue(cJSON_GetObjectItem(request, "type"));
    const struct admin_command *command = admin_find_command(type ? type : "", refusal);
    if (!command)
        return NULL;
    if (actor.role < command->least_role) {
        refusal_set(refusal, "forbidden", "your role does not allow %s", command->type);
        return NULL;
    }
    return command;
}

// The account that the argument `player` names, if the command has one.
static bool find_target(struct admin_call *call, const struct admin_command *command)
{
    for (size_t i = 0; i < command->parameters.count; i++) {
        const struct parameter *parameter = &command->parameters.list[i];
        if (strcmp(parameter->name, "player") != 0 ||
            !argument_is_given(parameter, call->arguments))
            continue;
        int64_t id = *(const int64_t *)((const char *)call->arguments + parameter->offset);
        if (!players_find_by_id(call->store, id, &call->account))
            return refuse(call->refusal, "no_such_player", "there is no player %s",
                          decimal_of(id).text);
        return command->query || admin_may_act_on(call, &call->account);
    }
    return true;
}

static void record(const struct admin_call *call, const struct admin_command *command)
{
    struct audit_entry entry = {
        .admin = call->actor.name,
        .action = command->type,
        .player = call->account.player.id ? &call->account.player : NULL,
        .detail = call->detail[0] ? call->detail : NULL,
    };
    audit_append(call->store, &entry, realm_unix_time(call->realm));
    if (call->context->refresh_metrics)
        LOG(LOG_INFO, "admin", "admin", entry.admin, "action", entry.action, "player",
            entry.player ? decimal_of(entry.player->id).text : NULL, "detail", entry.detail);
}

static bool run(struct admin_call *call, const struct admin_command *command)
{
    struct store_mark mark = store_mark(call->store);
    bool done = find_target(call, command) && command->run(call);
    char cause[STORE_ERROR_BYTES];
    if (store_recover(call->store, mark, cause))
        return refuse(call->refusal, "damaged", "the realm cannot be read for that: %s", cause);
    if (done && !command->unaudited)
        record(call, command);
    return done;
}

cJSON *admin_dispatch(const struct admin_context *context, struct admin_actor actor,
                      const cJSON *request, struct refusal *refusal)
{
    const struct admin_command *command = admin_find_allowed(actor, request, refusal);
    if (!command)
        return NULL;
    struct admin_call call = {
        .context = context,
        .realm = context->realm,
        .store = realm_store(context->realm),
        .actor = actor,
        .type = command->type,
        .arguments =
            arguments_read(request, (const char *[]){"type", NULL}, &command->parameters, refusal),
        .refusal = refusal,
    };
    if (!call.arguments)
        return NULL;

    char *message;
    size_t length;
    call.out = memory_open_stream(&message, &length);
    bool done = run(&call, command);
    fclose(call.out);
    if (done && (!call.result || (actor.role == STAFF_SHELL && length > 0)))
        json_put_text(call.result = cJSON_CreateObject(), "message", message);
    free(message);
    return done ? call.result : NULL;
}
