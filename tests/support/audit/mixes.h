// Holds what a bot reads of its street to the manual: each mix adds up, and a page tells no calls
// but the reader's own and those that have been flown.
#pragma once

#include "support/audit/findings.h"

#include <jansson.h>

// The results of mix.read and street.read.
void mixes_check_replay(struct findings *findings, const json_t *mix);
void mixes_check_page(struct findings *findings, const json_t *page);
