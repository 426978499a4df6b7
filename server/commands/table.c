#include "commands/table.h"

#include "commands/handlers.h"
#include "protocol/json_reading.h"

#include <assert.h>

// Generated from proto/commands.schema.json.
#include "command_table.inc"

const size_t command_count = ARRAY_LENGTH(commands);
static_assert(ARRAY_LENGTH(commands) <= COUNTS_MAX, "the metrics count each command");

static bool find_command(const cJSON *message, struct call *call, struct refusal *refusal)
{
    static const struct vocabulary types = VOCABULARY_OF(commands, type);
    const char *type = cJSON_GetStringValue(cJSON_GetObjectItem(message, "type"));
    if (!type)
        return refuse(refusal, "malformed", "A command needs a \"type\", in a string.");
    int index = vocabulary_find(&types, type);
    if (index == VOCABULARY_UNKNOWN)
        return refuse(refusal, "unknown_command", "There is no command \"%s\".",
                      json_quotable(type));
    call->command = &commands[index];
    return true;
}

static int64_t id_of(const cJSON *message)
{
    int64_t id = 0;
    json_read_integer(cJSON_GetObjectItem(message, "id"), 1, JSON_INTEGER_MAX, &id);
    return id;
}

int64_t command_id(const char *text, size_t length)
{
    return id_of(cJSON_ParseWithLength(text, length));
}

bool command_parse(const char *text, size_t length, struct call *call, struct refusal *refusal)
{
    static const char *const envelope[] = {"id", "type", NULL};
    cJSON *message;
    bool well_formed = json_read_object(text, length, &message, refusal);
    call->id = id_of(message);
    if (!well_formed)
        return false;
    if (call->id == 0)
        return refuse(refusal, "malformed",
                      "A command needs an \"id\": a whole number from 1 that rises with each one.");
    if (!find_command(message, call, refusal))
        return false;
    call->arguments = arguments_read(message, envelope, &call->command->parameters, refusal);
    return call->arguments != NULL;
}
