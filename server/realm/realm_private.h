// The realm's members, for the files of realm/ alone.
#pragma once

#include "game/breeding/colour_register.h"
#include "realm/offer_index.h"
#include "realm/operations/activity.h"
#include "realm/operations/settings.h"
#include "realm/realm.h"
#include "realm/topic.h"
#include "store/admin/announcement.h"
#include "store/contests/heats.h"

struct realm {
    struct realm_host host;
    struct store *store;
    struct realm_row row;
    struct realm_clock clock;
    struct setting_value settings[SETTING_COUNT];
    struct announcement announcement, restart;
    struct budgets budgets;
    struct command_limits limits;
    struct throttle realm_chat; // of all who speak together, and apart from that of the news
    char edition[EDITION_BYTES];
    int32_t market_from_day;
    int64_t counted_s; // of this run, that the store has as time served
    struct metrics metrics;
    struct awake_loft *awake_lofts;         // by player id
    struct topic *topics[TOPIC_KIND_COUNT]; // by subject id
    struct offer_index offers;
    struct colour_register colour_register;
    void *heat_timer;             // the heat scheduler's, while it runs
    struct heat_turn passed_over; // the latest heat that was due and could not be read
    void *derby_timer;            // the Derby's scheduler's, while it runs
    void *street_timer;           // likewise the streets'
    struct activity_recorder activity;
    void *ban_timer; // ends timed bans, while the realm runs
    int defer_writes_from;
    bool defers_writes;
    void *write_back_timer; // while the realm runs
    int64_t log_damage_from_us;
};
