// Things that happen in a loft, for the scene to play and the journal to keep.
#pragma once

#include "game/birds/breeds.h"

// Generated from proto/events.schema.json: the kind "stray_left" is EVENT_STRAY_LEFT.
enum event_kind {
#include "event_kinds.inc"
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
