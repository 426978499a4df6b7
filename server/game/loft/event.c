#include "game/loft/event.h"

const struct event_meaning event_meanings[EVENT_KIND_COUNT] = {
    [EVENT_DAY] = {"day", .amount = "flock_size", .stored = true},
    [EVENT_TRAINING] = {"training", .detail = "stat"},
    [EVENT_HAWK] = {"hawk", .detail = "outcome", .stored = true},
    [EVENT_STRAY_ARRIVED] = {"stray_arrived", .stored = true},
    [EVENT_STRAY_LEFT] = {"stray_left", .stored = true},
    [EVENT_STRAY_CAUGHT] = {"stray_caught", .stored = true},
    [EVENT_TRAP] = {"trap", .detail = "outcome"},
    [EVENT_HAND_FED] = {"hand_fed", .amount = "count"},
    [EVENT_TAMED] = {"tamed", .stored = true},
    [EVENT_BOUGHT] = {"bought", .detail = "item", .amount = "coins", .stored = true},
    [EVENT_SOLD] = {"sold", .amount = "coins", .stored = true},
    [EVENT_AWAY] = {"away", .amount = "days", .stored = true},
    [EVENT_PET_ADOPTED] = {"pet_adopted", .detail = "species", .stored = true},
    [EVENT_PET_BOUGHT] = {"pet_bought", .detail = "item", .amount = "coins", .stored = true},
    [EVENT_PET_EARNED] = {"pet_earned", .detail = "source", .amount = "coins", .stored = true},
    [EVENT_GRANTED] = {"granted", .amount = "coins", .stored = true},
    [EVENT_ANNOUNCEMENT] = {"announcement", .detail = "text"},
};

const struct vocabulary event_kind_words = VOCABULARY_OF(event_meanings, kind);
