// `loftd odds`, `loftd simulate` and `loftd breeds`: the game's own rules, asked about a flock.

#include "cli/input.h"
#include "cli/options.h"
#include "cli/subcommands.h"
#include "views/flying.h"

#include <stdio.h>
#include <string.h>

#define FLOCK_FILE_HELP                                                                            \
    "FILE, or - for standard input, is a flock in JSON:\n"                                         \
    "  {\"birds\": [{\"breed\": \"satinette\", \"speed\": 32, \"condition\": 90}]}\n"              \
    "A bird may give speed, stamina, navigation, power, intelligence, condition and\n"             \
    "show_quality, each from 0 to 100. `loftd breeds` lists the breeds and their stats."

static bool read_flock(const char *path, struct change *change, struct refusal *refusal)
{
    struct json_text text;
    return input_read(path, &text, refusal) &&
           (flock_file_read(text.bytes, text.length, change, refusal) ||
            input_blame(path, refusal));
}

bool subcommand_odds(int argc, char **argv, struct refusal *refusal)
{
    struct operands file;
    struct usage usage = {"odds",
                          "Prints what the flock picker shows, for a loft with the Trap and no "
                          "stray waiting.\n\n" FLOCK_FILE_HELP,
                          ONE_OPERAND("FILE")};
    struct change change;
    if (!options_parse(&usage, argc, argv, &file, refusal) ||
        !read_flock(file.words[0], &change, refusal))
        return false;
    puts(json_print(odds_json(&change.loft)).bytes);
    return true;
}

bool subcommand_simulate(int argc, char **argv, struct refusal *refusal)
{
    struct operands file;
    int64_t days = 10000, seed = 1;
    const struct flag flags[] = {
        {"days", "N", "How many times to play the day.", .number = &days, 1, 1000000000},
        {SEED_FLAG(&seed)},
    };
    struct usage usage = {
        "simulate",
        "Plays one day many times, with the flock outside from dawn to dusk, and counts\n"
        "training gains, hawks and strays.\n\n" FLOCK_FILE_HELP,
        flags, ARRAY_LENGTH(flags), ONE_OPERAND("FILE")};
    struct change change;
    if (!options_parse(&usage, argc, argv, &file, refusal) ||
        !read_flock(file.words[0], &change, refusal))
        return false;

    struct tally tally;
    simulation_run(&change.loft, (int32_t)days, (uint64_t)seed, &tally);
    puts(json_print(tally_json(&tally, change.loft.bird_count)).bytes);
    return true;
}

bool subcommand_breeds(int argc, char **argv, struct refusal *refusal)
{
    struct usage usage = {.subcommand = "breeds",
                          .description = "Lists the breeds, with the stats of a shop bird."};
    if (!options_parse(&usage, argc, argv, &(struct operands){0}, refusal))
        return false;

    printf("%-24s %-7s %-10s", "breed", "class", "rarity");
    for (int stat = 0; stat < STAT_COUNT; stat++)
        printf(" %s", vocabulary_word(&stat_words, stat));
    for (const struct breed *breed = breeds; breed < breeds + BREED_COUNT; breed++) {
        printf("\n%-24s %-7s %-10s", breed->id, vocabulary_word(&class_words, breed->breed_class),
               vocabulary_word(&rarity_words, breed->rarity));
        for (int stat = 0; stat < STAT_COUNT; stat++)
            printf(" %*d", (int)strlen(vocabulary_word(&stat_words, stat)), breed->stats[stat]);
    }
    printf("\n");
    return true;
}
