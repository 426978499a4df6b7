// `loftd admin`: its flags, and what it reads or asks before it delivers a request.

#include "base/array.h"
#include "base/scratch.h"
#include "base/unicode.h"
#include "cli/admin_delivery.h"
#include "cli/admin_names.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/subcommands.h"

#include <string.h>
#include <unistd.h>

// A script is not asked, and neither is one who has said --yes.
static bool confirm_deletion(const char *database, const struct admin_request *request,
                             struct refusal *refusal)
{
    if (strcmp(request->words[0], "delete") != 0 || request->word_count != 2 ||
        !isatty(STDIN_FILENO))
        return true;
    char *const words[] = {"show", request->words[1]};
    if (!admin_deliver(database, &(struct admin_request){request->admin, 2, words}, stdout,
                       refusal))
        return false;
    fflush(stdout);
    fputs("Delete this player and all that is theirs, for good? [y/N] ", stderr);
    char line[16], answer[sizeof line] = "";
    if (fgets(line, sizeof line, stdin))
        sscanf(line, "%15s", answer);
    return strcasecmp(answer, "y") == 0 || strcasecmp(answer, "yes") == 0 ||
           refuse(refusal, "cancelled", "nothing was deleted");
}

static bool read_text_file(const char *path, char **word, struct refusal *refusal)
{
    struct json_text text;
    if (!input_read(path, &text, refusal))
        return false;
    *word = memcpy(scratch_allocate(text.length + 1), text.bytes, text.length);
    (*word)[text.length] = '\0';
    if (!utf8_is_valid(text.bytes, text.length)) {
        refusal_set(refusal, "bad_file", "It is not in UTF-8. Save it as plain text, in UTF-8.");
        return input_blame(path, refusal);
    }
    const char *cleaned = text_clean(*word, &long_text, refusal);
    if (cleaned && !cleaned[0])
        refusal_set(refusal, "bad_file", "It is empty. To clear a setting, set it to \"\".");
    return (cleaned && cleaned[0]) || input_blame(path, refusal);
}

// `set SETTING -` and `set SETTING --file PATH` become a request that holds the text, in `words`.
static bool read_setting_value(const char *file, struct admin_request *request, char *words[3],
                               struct refusal *refusal)
{
    bool is_set = strcmp(request->words[0], "set") == 0;
    if (file && !(is_set && request->word_count == 2))
        return refuse(refusal, "usage", "--file is only for `loftd admin set SETTING --file PATH`");
    if (is_set && request->word_count == 3 && strcmp(request->words[2], "-") == 0)
        file = "-";
    if (!file)
        return true;
    words[0] = request->words[0];
    words[1] = request->words[1];
    *request = (struct admin_request){request->admin, 3, words};
    return read_text_file(file, &words[2], refusal);
}

bool subcommand_admin(int argc, char **argv, struct refusal *refusal)
{
    char description[8192] = "";
    FILE *text = fmemopen(description, sizeof description, "w");
    fputs(
        "Looks after a realm: through its daemon if one runs, and otherwise directly.\n\nCommands:",
        text);
    admin_list_commands(text);
    fclose(text);

    const char *database = DEFAULT_DATABASE;
    const char *file = NULL, *names = NULL;
    bool confirmed = false;
    const struct flag flags[] = {
        {DATABASE_FLAG(&database)},
        {"file", "PATH", "Holds the value for `set SETTING`.", .text = &file, .only_typed = true},
        {"names", "PATH", "Holds players' names, one to a line, in place of a command's NAME.",
         .text = &names, .only_typed = true},
        {"yes", NULL, "Deletes without asking, on a terminal too.", .on = &confirmed,
         .only_typed = true},
    };
    struct usage usage = {"admin",
                          description,
                          flags,
                          ARRAY_LENGTH(flags),
                          .from_environment = true,
                          .operands = "COMMAND",
                          .operands_least = 1,
                          .operands_most = SIZE_MAX};
    struct operands operands;
    if (!options_parse(&usage, argc, argv, &operands, refusal))
        return false;
    struct admin_request request = {getuid(), operands.count, operands.words};
    if (names && strcmp(request.words[0], "delete") == 0 && !confirmed)
        return refuse(refusal, "usage", "add --yes to delete everyone who is named, for good");
    if (names && !file)
        return admin_deliver_for_names(database, &request, names, refusal);
    char *words[3];
    return read_setting_value(file, &request, words, refusal) &&
           (confirmed || confirm_deletion(database, &request, refusal)) &&
           admin_deliver(database, &request, stdout, refusal);
}
