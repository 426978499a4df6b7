// Things that happen in a loft, for the scene to play and the journal to keep.
#pragma once

#include "game/birds/breeds.h"

enum event_kind {
    EVENT_DAY,
    EVENT_FEED,
    EVENT_TRAINING,
    EVENT_HAWK,
    EVENT_STRAY_ARRIVED,
    EVENT_STRAY_LEFT,
    EVENT_STRAY_CAUGHT,
    EVENT_TRAP,
    EVENT_HAND_FED,
    EVENT_TAMED,
    EVENT_BOUGHT,
    EVENT_SOLD,
    EVENT_AWAY,
    EVENT_PET_ADOPTED,
    EVENT_PET_BOUGHT,
    EVENT_PET_EARNED,
    EVENT_GRANTED,
    EVENT_ANNOUNCEMENT,
    EVENT_PAIRED,
    EVENT_HATCHED,
    EVENT_FLEDGED,
    EVENT_PROVEN,
    EVENT_TOSS_RETURN,
    EVENT_LOST,
    EVENT_WALKED_IN,
    EVENT_GONE,
    EVENT_RETIRED,
    EVENT_NEW_BREED,
    EVENT_NEW_COLOUR,
    EVENT_GOAL,
    EVENT_ENTERED,
    EVENT_PLACED,
    EVENT_MARKET_SOLD,
    EVENT_MARKET_BOUGHT,
    EVENT_STUD_HIRED,
    EVENT_RINGED_SENT,
    EVENT_RINGED_KEPT,
    EVENT_RINGED_MISSED,
    EVENT_RETURNED,
    EVENT_ADOPTED,
    EVENT_KIND_COUNT,
};

struct event {
    enum event_kind kind;
    int32_t day;
    bool away;          // it happened during a catch-up
    int64_t bird;       // 0 if it concerns none
    breed_index breed;  // of the bird
    bool is_cross;      // so the breed is only its sire's
    const char *name;   // of the keeper's bird or pet, at the time
    const char *detail; // a word whose meaning the kind gives
    int64_t amount;     // a number whose meaning the kind gives
    int place;          // in a heat, or 0
    int64_t keeper_id;  // of another keeper who had a part in it, or 0
    const char *keeper; // that keeper's name
    int news_number;    // or 0 if it is not news: see news.h
};

struct event_meaning {
    const char *kind;
    const char *detail; // what the event's detail is, or NULL if it has none
    const char *amount; // likewise
    bool stored;        // the others are too many, or of no lasting interest
    bool mail;          // it can happen while the loft sleeps
    bool public;        // visitors see it
};

extern const struct event_meaning event_meanings[EVENT_KIND_COUNT];
extern const struct vocabulary event_kind_words;

enum { JOURNAL_PAGE_ENTRIES = 50 };

// Stored events with an id below `before` and a day after `after_day`, newest first.
struct journal_query {
    int64_t before;
    int32_t after_day;
    bool only_away, only_mail;
    int32_t latest_news; // only so many pieces of news, or 0 for any event
};

// The event's text lasts only for the call.
typedef void journal_reader(void *context, int64_t id, const struct event *event);
