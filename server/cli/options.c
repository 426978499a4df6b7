#include "cli/options.h"

#include "base/array.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { FLAGS_MAX = 48, LABEL_BYTES = 64, FIRST_FLAG_CODE = 256 };

static void print_flag(const struct flag *flag)
{
    printf("  --%s %s\n      %s", flag->name, flag->on ? "" : flag->placeholder, flag->help);
    if (flag->number && *flag->number >= flag->least)
        printf(" (default: %" PRId64 ")", *flag->number);
    else if (flag->text && *flag->text)
        printf(" (default: %s)", *flag->text);
    printf("\n");
}

static void print_usage(const struct usage *usage)
{
    printf("Usage: loftd %s%s%s%s\n\n%s\n", usage->subcommand,
           usage->flag_count ? " [OPTIONS]" : "", usage->operands ? " " : "",
           usage->operands ? usage->operands : "", usage->description);
    if (usage->flag_count)
        printf("\nOptions:\n");
    for (size_t i = 0; i < usage->flag_count; i++)
        print_flag(&usage->flags[i]);
    if (usage->from_environment)
        printf("\n%s\n",
               usage->flags[usage->flag_count - 1].only_typed
                   ? "--db is also the environment variable LOFTD_DB."
                   : "Each option is also an environment variable: --db is LOFTD_DB, and so on.");
}

// On the command line it has no value.
static bool set_switch(const struct flag *flag, const char *label, const char *value,
                       struct refusal *refusal)
{
    static const char *const words[][2] = {{"0", "1"}, {"false", "true"}, {"no", "yes"}};
    for (size_t i = 0; value && i < ARRAY_LENGTH(words); i++) {
        *flag->on = strcasecmp(value, words[i][true]) == 0;
        if (*flag->on || strcasecmp(value, words[i][false]) == 0)
            return true;
    }
    *flag->on = !value;
    return !value || refuse(refusal, "usage", "%s needs 1 or 0, not \"%s\"", label, value);
}

// `label` is what the user called it: the flag, or its variable.
static bool set_flag(const struct flag *flag, const char *label, const char *value,
                     struct refusal *refusal)
{
    if (flag->on)
        return set_switch(flag, label, value, refusal);
    if (flag->text) {
        *flag->text = value;
        return value[0] || refuse(refusal, "usage", "%s needs a %s", label, flag->placeholder);
    }
    char *end;
    errno = 0;
    *flag->number = strtoll(value, &end, 10);
    while (end > value && isspace((unsigned char)*end))
        end++;
    if (end == value || *end || errno || *flag->number < flag->least || *flag->number > flag->most)
        return refuse(refusal, "usage",
                      "%s needs a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"", label,
                      flag->least, flag->most, value);
    return true;
}

static bool read_variable(const struct flag *flag, struct refusal *refusal)
{
    char variable[LABEL_BYTES];
    snprintf(variable, sizeof variable, "LOFTD_%s", flag->name);
    for (char *letter = variable; *letter; letter++)
        *letter = (char)(*letter == '-' ? '_' : toupper(*letter));
    const char *value = getenv(variable);
    return !value || !value[0] || set_flag(flag, variable, value, refusal);
}

static bool read_flags(const struct usage *usage, int argc, char **argv, bool given[],
                       struct refusal *refusal)
{
    struct option options[FLAGS_MAX + 2] = {{"help", no_argument, NULL, 'h'}};
    for (size_t i = 0; i < usage->flag_count; i++)
        options[i + 1] = (struct option){usage->flags[i].name,
                                         usage->flags[i].on ? no_argument : required_argument, NULL,
                                         FIRST_FLAG_CODE + (int)i};

    for (int code; (code = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        if (code == 'h') {
            print_usage(usage);
            exit(EXIT_SUCCESS);
        }
        if (code == '?' && optopt > 0 && optopt < FIRST_FLAG_CODE)
            return refuse(refusal, "usage",
                          "-%c is not an option, and the long ones start with two dashes; see "
                          "`loftd %s --help`",
                          optopt, usage->subcommand);
        if (code < FIRST_FLAG_CODE)
            return refuse(refusal, "usage", "%s %s; see `loftd %s --help`", argv[optind - 1],
                          code == ':' ? "needs a value" : "is not an option", usage->subcommand);

        const struct flag *flag = &usage->flags[code - FIRST_FLAG_CODE];
        char label[LABEL_BYTES];
        snprintf(label, sizeof label, "--%s", flag->name);
        given[code - FIRST_FLAG_CODE] = true;
        if (!set_flag(flag, label, optarg, refusal))
            return false;
    }
    return true;
}

bool options_parse(const struct usage *usage, int argc, char **argv, struct operands *operands,
                   struct refusal *refusal)
{
    assert(usage->flag_count <= FLAGS_MAX);
    bool given[FLAGS_MAX] = {0};
    if (!read_flags(usage, argc, argv, given, refusal))
        return false;
    for (size_t i = 0; usage->from_environment && i < usage->flag_count; i++) {
        if (!given[i] && !usage->flags[i].only_typed && !read_variable(&usage->flags[i], refusal))
            return false;
    }

    *operands = (struct operands){argv + optind, (size_t)(argc - optind)};
    if (operands->count < usage->operands_least)
        return refuse(refusal, "usage", "`loftd %s` needs a %s; see `loftd %s --help`",
                      usage->subcommand, usage->operands, usage->subcommand);
    return operands->count <= usage->operands_most ||
           refuse(refusal, "usage", "did not expect \"%s\"; see `loftd %s --help`",
                  operands->words[usage->operands_most], usage->subcommand);
}
