#include "admin/words.h"

#include "admin/dispatch.h"
#include "admin/many.h"
#include "base/scratch.h"
#include "protocol/json_reading.h"
#include "realm/directory.h"

#include <ctype.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>

enum { USAGE_COLUMNS = 26 };

#define QUOTING_HINT "; put quotes around anything with a space in it"

void admin_list_commands(FILE *out)
{
    for (size_t i = 0; i < admin_command_count; i++) {
        const struct admin_command *command = &admin_commands[i];
        if (!command->console_only)
            fprintf(out, "\n  %s %-*s %s", command->type,
                    USAGE_COLUMNS - (int)strlen(command->type), command->operands, command->help);
    }
}

// Takes ADMIN_MANY_WORD off the front of the request, and tells whether it was there.
static bool take_many_word(struct admin_request *request)
{
    bool is_many = request->word_count > 0 && strcmp(request->words[0], ADMIN_MANY_WORD) == 0;
    request->words += is_many;
    request->word_count -= is_many;
    return is_many;
}

static const struct admin_command *find_command(const struct admin_request *request,
                                                struct refusal *refusal)
{
    const struct admin_command *command =
        admin_find_command(request->word_count ? request->words[0] : "", refusal);
    if (!command)
        return NULL;
    const struct parameters *parameters = &command->parameters;
    size_t given = request->word_count - 1;
    if (given == parameters->count ||
        (given < parameters->count && parameters->list[given].optional))
        return command;
    refusal_set(refusal, "usage", "the command is `loftd admin %s%s%s`" QUOTING_HINT, command->type,
                parameters->count ? " " : "", command->operands);
    return NULL;
}

bool admin_validate(const struct admin_request *request, bool *needs_daemon,
                    struct refusal *refusal)
{
    struct admin_request plain = *request;
    take_many_word(&plain);
    const struct admin_command *command = find_command(&plain, refusal);
    *needs_daemon = command && command->needs_daemon;
    return command != NULL;
}

static bool put_player(cJSON *fields, struct store *store, const char *typed,
                       struct refusal *refusal)
{
    char name[NAME_BYTES_MAX + 1], cause[STORE_ERROR_BYTES];
    if (!name_clean(typed, &any_name, name, refusal))
        return false;
    struct account account;
    struct store_mark mark = store_mark(store);
    enum name_match match = directory_match_player(store, name, &account);
    if (store_recover(store, mark, cause))
        return refuse(refusal, "damaged", "the realm cannot be read for that: %s", cause);
    if (match == NAME_FITS_SEVERAL)
        return refuse(refusal, "no_such_player",
                      "several players have a name like %s; copy the exact one from admin_players",
                      name);
    if (match == NAME_FITS_NOBODY)
        return refuse(refusal, "no_such_player", "there is no player named %s", name);
    json_put_id(fields, "player", account.player.id);
    return true;
}

static bool put_whole(cJSON *fields, const struct parameter *parameter, const char *typed,
                      struct refusal *refusal)
{
    char *end;
    double number = (double)strtoll(typed, &end, 10);
    if (*typed && !*end && number >= parameter->least && number <= parameter->most) {
        json_put(fields, parameter->name, cJSON_CreateNumber(number));
        return true;
    }
    char operand[32] = "";
    for (size_t i = 0; parameter->name[i] && i < sizeof operand - 1; i++)
        operand[i] = (char)toupper(parameter->name[i]);
    return refuse(refusal, "usage", "%s must be a whole number from %.0f to %.0f, not \"%s\"%s",
                  operand, parameter->least, parameter->most, json_quotable(typed),
                  parameter->optional && end == typed ? QUOTING_HINT : "");
}

static bool put_operand(cJSON *fields, struct store *store, const struct parameter *parameter,
                        const char *typed, struct refusal *refusal)
{
    if (strcmp(parameter->name, "player") == 0)
        return put_player(fields, store, typed, refusal);
    if (parameter->type == ARGUMENT_WHOLE)
        return put_whole(fields, parameter, typed, refusal);
    json_put_text(fields, parameter->name, typed);
    return true;
}

static void put_names(cJSON *fields, const char *lines)
{
    cJSON *names = json_put_array(fields, "players");
    size_t size = strlen(lines) + 1;
    char *rest = memcpy(scratch_allocate(size), lines, size);
    while (rest)
        json_append_constant(names, strsep(&rest, "\n"));
}

bool admin_run(const struct admin_context *context, const struct admin_request *whole, FILE *out,
               struct refusal *refusal)
{
    struct admin_request plain = *whole;
    const struct admin_request *request = &plain;
    bool is_many = take_many_word(&plain);
    const struct admin_command *command = find_command(request, refusal);
    if (!command)
        return false;
    cJSON *fields = cJSON_CreateObject();
    json_put_constant(fields, "type", command->type);
    for (size_t i = 1; i < request->word_count; i++) {
        if (is_many && i == 1)
            put_names(fields, request->words[i]);
        else if (!put_operand(fields, realm_store(context->realm), &command->parameters.list[i - 1],
                              request->words[i], refusal))
            return false;
    }

    const struct passwd *user = getpwuid(request->admin);
    char uid[16];
    snprintf(uid, sizeof uid, "%u", request->admin);
    struct admin_actor actor = {user ? user->pw_name : uid, STAFF_SHELL};
    const cJSON *answer = is_many ? admin_dispatch_many(context, actor, fields, put_player, refusal)
                                  : admin_dispatch(context, actor, fields, refusal);
    if (!answer)
        return false;
    const char *message = cJSON_GetStringValue(cJSON_GetObjectItem(answer, "message"));
    fprintf(out, message ? "%s" : "%s\n", message ? message : json_print(answer).bytes);
    return true;
}
