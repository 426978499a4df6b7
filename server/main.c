// loftd: picks the subcommand.

#include "base/array.h"
#include "base/scratch.h"
#include "cli/subcommands.h"

#include <errno.h>
#include <signal.h>
#include <sodium/core.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define VERSION "0.2.0"

static const struct {
    const char *name;
    subcommand *run;
    const char *summary;
} subcommands[] = {
    {"serve", subcommand_serve, "run a realm, and serve the game to browsers"},
    {"admin", subcommand_admin, "look after a realm and its players"},
    {"backup", subcommand_backup, "copy a realm, live or not"},
    {"restore", subcommand_restore, "put a backup in a realm's place"},
    {"check", subcommand_check, "audit a realm's file"},
    {"doctor", subcommand_doctor, "check a realm's URL, proxy, disk, clock and backups"},
    {"odds", subcommand_odds, "print a flock's chances of strays and of the hawk"},
    {"simulate", subcommand_simulate, "play a flock's day many times, and count what happens"},
    {"cross", subcommand_cross, "breed chicks from a cock and a hen of given genes"},
    {"breeds", subcommand_breeds, "list the breeds"},
    {"lab", subcommand_lab, "run an experiment on the pets' model, or its twelve checks"},
};

static void print_help(void)
{
    printf("Usage: loftd COMMAND [OPTIONS]\n\nThe Loftkeeper daemon.\n\nCommands:\n");
    for (size_t i = 0; i < ARRAY_LENGTH(subcommands); i++)
        printf("  %-10s %s\n", subcommands[i].name, subcommands[i].summary);
    printf("\n`loftd COMMAND --help` tells more, and `loftd --version` which this is.\n");
}

static bool run(int argc, char **argv, struct refusal *refusal)
{
    if (argc < 2)
        return refuse(refusal, "usage",
                      "name a command, such as `loftd serve`; see `loftd --help`");
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
        strcmp(argv[1], "help") == 0) {
        print_help();
        return true;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("loftd " VERSION);
        return true;
    }
    if (sodium_init() < 0)
        return refuse(refusal, "no_randomness", "libsodium cannot start");
    scratch_reset();
    signal(SIGXFSZ, SIG_IGN); // a file that cannot grow is an error to report

    for (size_t i = 0; i < ARRAY_LENGTH(subcommands); i++) {
        if (strcmp(argv[1], subcommands[i].name) == 0)
            return subcommands[i].run(argc - 1, argv + 1, refusal);
    }
    return refuse(refusal, "usage", "there is no command \"%s\"; see `loftd --help`", argv[1]);
}

static bool flush_output(struct refusal *refusal)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           refuse(refusal, "no_output", "cannot write the output: %s", strerror(errno));
}

int main(int argc, char **argv)
{
    struct refusal refusal;
    if (run(argc, argv, &refusal) && flush_output(&refusal))
        return EXIT_SUCCESS;
    fprintf(stderr, "loftd: %s\n", refusal.message);
    return EXIT_FAILURE;
}
