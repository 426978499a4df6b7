// Fuzzes the readers that need no realm: the command line's files and values, and also names and
// messages, which the other targets reach a hundred times more slowly. An input's first line names
// a row of `readers`, and the rest is the file or the value.

#include "base/array.h"
#include "base/memory.h"
#include "base/name_keys.h"
#include "base/scratch.h"
#include "cli/options.h"
#include "cli/subcommands.h"
#include "commands/table.h"
#include "fuzz/harness/expect.h"
#include "net/addresses.h"
#include "net/site.h"
#include "protocol/messages.h"

#include <ctype.h>
#include <getopt.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

const char target_separator[] = "\n";

enum { WORDS_MAX = 16 };

struct reader {
    char *name;
    subcommand *run; // one that takes a FILE and prints JSON
    char *flag;      // any that it needs besides
    void (*try_value)(const char *value);
};

static int file_fd;
static char file_path[32];

// Runs it with its output caught. The caller frees that.
static bool run_caught(const struct reader *reader, char **output, struct refusal *refusal)
{
    char *words[] = {reader->name, file_path, reader->flag, NULL};
    size_t length;
    FILE *real = stdout;
    stdout = memory_open_stream(output, &length);
    optind = 0;
    bool accepted = reader->run(reader->flag ? 3 : 2, words, refusal);
    fclose(stdout);
    stdout = real;
    return accepted;
}

static void try_file(const struct reader *reader, struct span file)
{
    EXPECT(ftruncate(file_fd, 0) == 0 &&
               pwrite(file_fd, file.bytes, file.length, 0) == (ssize_t)file.length,
           "cannot write the file");
    char *output;
    struct refusal refusal = {0};
    if (run_caught(reader, &output, &refusal)) {
        json_decref(expect_json((struct span){output, strlen(output)}));
        // It is what cJSON makes of NaN and of infinity.
        EXPECT(!strstr(output, "null"), "a result is not a number: %s", output);
    } else {
        expect_refusal(refusal.code, refusal.message);
        expect_utf8((struct span){refusal.message, strlen(refusal.message)});
        EXPECT(!output[0], "a refused file printed %s", output);
    }
    free(output);
}

// One word a line, against a flag of each kind. A first line LOFTD_SMALL=... is a variable.
static void try_options(const char *lines)
{
    if (strstr(lines, "-h"))
        return; // the help ends the process

    const char *text = "default";
    int64_t small = 1, wide = 0;
    bool on = false;
    const struct flag flags[] = {
        {"text", "PATH", .text = &text},
        {"small", "N", .number = &small, 1, 1000},
        {"seed", "N", .number = &wide, INT64_MIN, INT64_MAX},
        {"switch", .on = &on},
    };
    struct usage usage = {
        "fuzz", "", flags, ARRAY_LENGTH(flags), .from_environment = true, ONE_OPERAND("FILE")};

    char *copy = memory_copy_text(lines);
    char *words[WORDS_MAX + 1] = {"fuzz"};
    int count = 1;
    char *rest = copy;
    if (strncmp(rest, "LOFTD_SMALL=", strlen("LOFTD_SMALL=")) == 0)
        putenv(strsep(&rest, "\n"));
    while (rest && count < WORDS_MAX)
        words[count++] = strsep(&rest, "\n");

    struct operands operands;
    struct refusal refusal = {0};
    optind = 0;
    if (options_parse(&usage, count, words, &operands, &refusal))
        EXPECT(small >= 1 && small <= 1000 && text[0] && operands.count == 1,
               "options were accepted that are out of range");
    else
        expect_refusal(refusal.code, refusal.message);
    unsetenv("LOFTD_SMALL");
    free(copy);
}

static void try_public_url(const char *url)
{
    struct site site;
    if (!site_init(&site, url, "loft_fuzz"))
        return;
    EXPECT(site_allows_origin(&site, site.origin, "") && !site_allows_origin(&site, "null", "null"),
           "%s lets the wrong pages in", url);

    char header[SITE_COOKIE_HEADER_BYTES], value[NET_TOKEN_BYTES];
    site_write_cookie(&site, "token", header);
    site_read_cookie(&site, header, value);
    EXPECT(strcmp(value, "token") == 0 && strstr(header, "; HttpOnly"), "a bad cookie: %s", header);
    for (const char *each = header; *each; each++)
        EXPECT(isprint((unsigned char)*each), "no browser would match the cookie %s", header);
}

static void try_trusted_proxies(const char *list)
{
    struct proxies proxies;
    if (!proxies_parse(list, &proxies))
        return;
    for (size_t i = 0; i < proxies.count; i++) {
        int bits = proxies.ranges[i].prefix_bits;
        EXPECT(bits >= 0 && bits <= 128, "%s has a prefix of %d bits", list, bits);
        EXPECT(proxies_include(&proxies, proxies.ranges[i].address), "%s leaves out its own", list);
    }
}

// Nobody can pass for another by adding what cannot be seen.
static void expect_key_ignores_the_unseen(const char *name)
{
    static const char *const unseen[] = {"\u200b", "\u00ad", "\u2800", "\ufff9", "\u3000\u200d"};
    char *key = name_key(name);
    EXPECT(key[0], "\"%s\" has an empty key", name);
    for (size_t i = 0; i < ARRAY_LENGTH(unseen); i++) {
        char twin[2 * NAME_BYTES_MAX];
        snprintf(twin, sizeof twin, "%s%s", name, unseen[i]);
        char *twins_key = name_key(twin);
        EXPECT(strcmp(key, twins_key) == 0, "\"%s\" is told apart from \"%s\"", name, twin);
        free(twins_key);
    }
    free(key);
}

static void try_name(const char *typed)
{
    static const struct text_rule *const rules[] = {&any_name, &new_account_name, &admins_message,
                                                    &chat_line_rule};
    for (size_t i = 0; i < ARRAY_LENGTH(rules); i++) {
        char name[NAME_BYTES_MAX + 1];
        struct refusal refusal = {0};
        if (!name_clean(typed, rules[i], name, &refusal)) {
            expect_refusal(refusal.code, refusal.message);
            continue;
        }
        expect_clean_name(name, rules[i]);
        expect_key_ignores_the_unseen(name);
    }
}

static void try_message(const char *text)
{
    struct call call;
    struct refusal refusal = {0};
    if (command_parse(text, strlen(text), &call, &refusal))
        return;
    struct json_text reply = message_refused(call.id, &refusal);
    json_t *answer = expect_json((struct span){reply.bytes, reply.length});
    expect_error(answer);
    json_decref(answer);
}

static const struct reader readers[] = {
    {"odds", .run = subcommand_odds},
    {"simulate", .run = subcommand_simulate, .flag = "--days=20"},
    {"cross", .run = subcommand_cross, .flag = "--count=1"},
    {"lab", .run = subcommand_lab},
    {"options", .try_value = try_options},
    {"public-url", .try_value = try_public_url},
    {"trusted-proxy", .try_value = try_trusted_proxies},
    {"name", .try_value = try_name},
    {"message", .try_value = try_message},
};

void target_prepare(void)
{
    file_fd = memfd_create("input", MFD_CLOEXEC);
    snprintf(file_path, sizeof file_path, "/proc/self/fd/%d", file_fd);
}

void target_run(struct span input)
{
    scratch_reset();
    char *name = span_text(span_take(&input, "\n"));
    char *value = span_text(input);
    for (const struct reader *reader = readers; reader < readers + ARRAY_LENGTH(readers);
         reader++) {
        if (strcmp(reader->name, name) != 0)
            continue;
        if (reader->run)
            try_file(reader, (struct span){value, input.length});
        else
            reader->try_value(value);
    }
    free(name);
    free(value);
}
