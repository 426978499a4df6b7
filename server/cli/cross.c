// `loftd cross`: the game's own inheritance, for a pair of given genes.

#include "base/scratch.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/subcommands.h"

#include <stdio.h>

static const char description[] =
    "Breeds chicks, and prints each on a line, as JSON.\n\n"
    "FILE, or - for standard input, gives the parents' genes:\n"
    "  {\"cock\": {\"colour\": [\"ash_red\", \"blue\"], \"dilute\": [\"dilute\", \"+\"]},\n"
    "   \"hen\": {\"colour\": [\"blue\"], \"pattern\": [\"check\", \"bar\"]}}\n"
    "A locus left out is wild type: blue, bar, or +. On the Z chromosome a hen has one\n"
    "allele, and a cock's first alleles lie on one Z and his second ones on the other.\n"
    "  On the Z: almond (almond), colour (ash_red, blue, brown), dilute (dilute)\n"
    "  Others:   pattern (t_check, check, bar, barless), spread (spread),\n"
    "            recessive_red (red), grizzle (grizzle), crest (crest), grouse (grouse),\n"
    "            slipper (slipper)";

bool subcommand_cross(int argc, char **argv, struct refusal *refusal)
{
    struct operands file;
    int64_t count = 10, seed = 1;
    const struct flag flags[] = {
        {"count", "N", "How many chicks to breed.", .number = &count, 1, 1000000000},
        {SEED_FLAG(&seed)},
    };
    struct usage usage = {"cross", description, flags, ARRAY_LENGTH(flags), ONE_OPERAND("FILE")};
    struct json_text text;
    struct cross cross;
    if (!options_parse(&usage, argc, argv, &file, refusal) ||
        !input_read(file.words[0], &text, refusal))
        return false;
    if (!cross_file_read(text.bytes, text.length, &cross, refusal))
        return input_blame(file.words[0], refusal);

    struct dice_key key = dice_key_from_seed((uint64_t)seed);
    for (int64_t chick = 0; chick < count && !ferror(stdout); chick++) {
        struct dice dice = dice_for(&key, DICE_EGG, chick, 0, 0);
        enum sex sex = genes_roll_sex(&dice);
        struct genes genes = genes_inherit(&cross.cock, &cross.hen, sex, &dice);
        puts(json_print(cross_chick_json(sex, &genes)).bytes);
        scratch_reset();
    }
    return true;
}
