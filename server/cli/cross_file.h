// The file that `loftd cross` reads, and the chicks that it prints.
#pragma once

#include "game/birds/genes.h"
#include "game/core/refusal.h"
#include "protocol/json.h"

struct cross {
    struct genes cock, hen;
};

bool cross_file_read(const char *text, size_t length, struct cross *cross, struct refusal *refusal);
cJSON *cross_chick_json(enum sex sex, const struct genes *genes);
