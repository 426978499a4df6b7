#include "cli/admin_names.h"

#include "admin/dispatch.h"
#include "admin/many.h"
#include "admin/socket_address.h"
#include "base/memory.h"
#include "base/name_keys.h"
#include "base/scratch.h"
#include "base/unicode.h"
#include "cli/admin_delivery.h"
#include "cli/input.h"
#include "protocol/json_reading.h"

#include <stdlib.h>
#include <string.h>
#include <uthash.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

struct listed_name {
    char *name, *key;
    UT_hash_handle hh; // which keeps the file's order
};

static void free_names(struct listed_name *names)
{
    struct listed_name *listed = names;
    HASH_CLEAR(hh, names);
    while (listed) {
        struct listed_name *next = listed->hh.next;
        free(listed->name);
        free(listed->key);
        free(listed);
        listed = next;
    }
}

// A name that comes again counts once, so that nobody is paid twice.
static void add_name(struct listed_name **names, const char *name)
{
    char *key = name_key(name);
    struct listed_name *listed;
    HASH_FIND_STR(*names, key, listed);
    if (listed) {
        free(key);
        return;
    }
    listed = memory_new(sizeof *listed);
    *listed = (struct listed_name){.name = memory_copy_text(name), .key = key};
    HASH_ADD_KEYPTR(hh, *names, key, strlen(key), listed);
}

static bool read_names(struct json_text text, struct listed_name **names, struct refusal *refusal)
{
    if (!utf8_is_valid(text.bytes, text.length) || memchr(text.bytes, '\0', text.length))
        return refuse(refusal, "bad_file", "It is not in UTF-8. Save it as plain text, in UTF-8.");
    char *rest = memcpy(scratch_allocate(text.length + 1), text.bytes, text.length);
    rest[text.length] = '\0';
    if (strncmp(rest, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        rest += strlen(BYTE_ORDER_MARK);
    while (rest) {
        const char *line = strsep(&rest, "\r\n");
        char name[NAME_BYTES_MAX + 1];
        if (!line[strspn(line, " \t")])
            continue;
        if (!name_clean(line, &any_name, name, refusal)) {
            struct refusal cause = *refusal;
            return refuse(refusal, "bad_file", "\"%s\" is no name. %s", json_quotable(line),
                          cause.message);
        }
        add_name(names, name);
    }
    return *names || refuse(refusal, "bad_file", "It holds no names.");
}

// As many as a request takes. The caller frees it.
static char *first_lines_of(const struct listed_name *names)
{
    char *lines;
    size_t length;
    FILE *out = memory_open_stream(&lines, &length);
    for (int i = 0; names && i < MANY_PLAYERS_MAX && ftell(out) < ADMIN_REQUEST_BYTES_MAX / 2;
         i++, names = names->hh.next)
        fprintf(out, "%s%s", i ? "\n" : "", names->name);
    fclose(out);
    return lines;
}

// Returns the results for the first of the names, or NULL and a refusal.
static const cJSON *ask_about_first(const char *database, const struct admin_request *request,
                                    const struct listed_name *names, struct refusal *refusal)
{
    char *lines = first_lines_of(names);
    char *words[ADMIN_WORDS_MAX] = {ADMIN_MANY_WORD, request->words[0], lines};
    memcpy(&words[3], &request->words[1], (request->word_count - 1) * sizeof *words);
    struct admin_request whole = {request->admin, request->word_count + 2, words};

    char *printed;
    size_t length;
    FILE *out = memory_open_stream(&printed, &length);
    bool done = admin_deliver(database, &whole, out, refusal);
    fclose(out);
    cJSON *answer;
    done = done && json_read_object(printed, length, &answer, refusal);
    free(printed);
    free(lines);
    return done ? cJSON_GetObjectItem(answer, "results") : NULL;
}

// False if it is a refusal.
static bool print_result(const char *name, const cJSON *result)
{
    const char *message = cJSON_GetStringValue(cJSON_GetObjectItem(result, "message"));
    bool ok = cJSON_IsTrue(cJSON_GetObjectItem(result, "ok"));
    if (ok)
        fputs(message, stdout);
    else
        fprintf(stderr, "%s: %s\n", name, message);
    return ok;
}

static bool act_on_all(const char *database, const struct admin_request *request,
                       const struct listed_name *names, struct refusal *refusal)
{
    unsigned count = HASH_COUNT(names), refused = 0;
    while (names) {
        const cJSON *results = ask_about_first(database, request, names, refusal);
        if (!results)
            return false;
        for (const cJSON *result = results->child; result && names; result = result->next) {
            refused += !print_result(names->name, result);
            names = names->hh.next;
        }
        scratch_reset();
    }
    return !refused || refuse(refusal, "refused", "%u of the %u were refused", refused, count);
}

bool admin_deliver_for_names(const char *database, const struct admin_request *request,
                             const char *path, struct refusal *refusal)
{
    const struct admin_command *command = admin_find_command(request->words[0], refusal);
    if (!command)
        return false;
    if (!command->many)
        return refuse(refusal, "usage", "%s does not take --names", command->type);
    if (request->word_count > command->parameters.count)
        return refuse(refusal, "usage", "with --names, leave NAME out of `loftd admin %s %s`",
                      command->type, command->operands);
    struct json_text text;
    if (!input_read(path, &text, refusal))
        return false;

    struct listed_name *names = NULL;
    bool done = (read_names(text, &names, refusal) || input_blame(path, refusal)) &&
                act_on_all(database, request, names, refusal);
    free_names(names);
    return done;
}
