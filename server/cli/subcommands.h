// loftd's subcommands. Each takes its own name and what follows it on the command line.
#pragma once

#include "game/core/refusal.h"

typedef bool subcommand(int argc, char **argv, struct refusal *refusal);
subcommand subcommand_serve, subcommand_odds, subcommand_simulate, subcommand_cross,
    subcommand_breeds, subcommand_lab;
subcommand subcommand_admin, subcommand_backup, subcommand_restore, subcommand_check,
    subcommand_doctor;
