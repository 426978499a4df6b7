#include "game/core/event.h"

const struct event_meaning event_meanings[EVENT_KIND_COUNT] = {
#include "event_table.inc"
};

const struct vocabulary event_kind_words = VOCABULARY_OF(event_meanings, kind);
