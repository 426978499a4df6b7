// `loftd lab`: the Lab's experiments and checks, from the command line.

#include "views/lab.h"

#include "cli/input.h"
#include "cli/options.h"
#include "cli/subcommands.h"

#include <stdio.h>

static const char description[] =
    "Steps the pets' own model through one experiment, and prints the result beside its closed "
    "form.\n"
    "\n"
    "FILE, or - for standard input, is an experiment in JSON:\n"
    "  {\"experiment\": \"energy\", \"species\": \"macaw\", \"temperature_c\": 10,\n"
    "   \"activity\": \"rest\", \"hours\": 12}\n"
    "\n"
    "  energy    species, mass_kg, temperature_c, activity, hours       kJ spent\n"
    "  trip      species, mass_kg, temperature_c, activity, distance_m  kJ spent\n"
    "  learning  successes                                              skill\n"
    "  swing     length_m, amplitude_deg                                undamped period, s\n"
    "  ball      speed_m_s, rolling_resistance                          stopping distance, m\n"
    "\n"
    "Without mass_kg the animal has its usual mass. The activities are:\n"
    "  macaw     sleep, rest, perching, eating, social, training, play, flying\n"
    "  hedgehog  sleep, rest, idle, eating, social, collecting, play";

static bool print_checks(struct refusal *refusal)
{
    cJSON *list = cJSON_CreateArray();
    bool passed = true;
    for (enum species_kind species = 0; species < SPECIES_COUNT; species++)
        passed = checks_append(list, species) && passed;
    puts(json_print(list).bytes);
    return passed || refuse(refusal, "check_failed", "the model has failed a check");
}

bool subcommand_lab(int argc, char **argv, struct refusal *refusal)
{
    bool checks = false;
    const struct flag flag = {"checks", .help = "Runs the twelve checks, and takes no FILE.",
                              .on = &checks};
    struct usage usage = {"lab", description, &flag, 1, .operands = "FILE", .operands_most = 1};
    struct operands file;
    if (!options_parse(&usage, argc, argv, &file, refusal))
        return false;
    if (checks == (file.count == 1))
        return refuse(refusal, "usage",
                      "`loftd lab` needs a FILE or --checks, and not both; see `loftd lab --help`");
    if (checks)
        return print_checks(refusal);

    const char *path = file.words[0];
    struct json_text text;
    struct comparison result;
    if (!input_read(path, &text, refusal))
        return false;
    if (!experiment_file_run(text.bytes, text.length, &result, refusal))
        return input_blame(path, refusal);
    puts(json_print(comparison_json(result)).bytes);
    return true;
}
