// The FILE of a subcommand, where "-" is standard input: reading it, and its three formats.
#pragma once

#include "game/birds/genes.h"
#include "game/core/change.h"
#include "game/core/refusal.h"
#include "game/pets/lab/experiments.h"
#include "protocol/json.h"

// The text is not terminated, and lasts until scratch_reset.
bool input_read(const char *path, struct json_text *text, struct refusal *refusal);
// Puts the file's name in front of a refusal of its content, and is false.
bool input_blame(const char *path, struct refusal *refusal);

// cross_file.c: the file that `loftd cross` reads, and the chicks that it prints.
struct cross {
    struct genes cock, hen;
};

bool cross_file_read(const char *text, size_t length, struct cross *cross, struct refusal *refusal);
cJSON *cross_chick_json(enum sex sex, const struct genes *genes);

// flock_file.c: the flock that `loftd odds` and `loftd simulate` read.

// Begins a change that makes a loft with the Trap, and these birds outside.
bool flock_file_read(const char *text, size_t length, struct change *change,
                     struct refusal *refusal);

// experiment_file.c: the experiment that `loftd lab` reads.
bool experiment_file_run(const char *text, size_t length, struct comparison *result,
                         struct refusal *refusal);
