// An open realm: its store, its clock and its limits, which the rest of realm/ builds on.
#pragma once

#include "game/core/player.h"
#include "realm/budget.h"
#include "realm/host.h"
#include "realm/operations/metrics.h"

enum { EDITION_BYTES = 33 };

struct realm;

struct realm_settings {
    const char *database_path;
    enum store_if_missing if_missing;
    int time_scale;            // 0 leaves the clock as it was saved, for work that wakes no loft
    int commands_per_second;   // for each player; 0 for no limit, of their time either
    int chat_lines_per_minute; // likewise
    int market_from_day;
    const char *admission; // one of admission_words, which overrides the stored setting; or NULL
    int defer_writes_from; // so many players online; 0 for never
};

// Rate limits of single commands.
struct command_limits {
    struct throttle chat;         // lines and reports, by player
    struct throttle address_chat; // lines, by address
    struct throttle note_mail;    // letters that tell of a note, by visitor and host
    struct throttle purchases;    // at the market, by player
};

struct realm *realm_open(const struct realm_settings *settings, const struct realm_host *host,
                         struct refusal *refusal);
void realm_close(struct realm *realm);

// Makes all that has happened durable. If it fails, memory and disk are apart: release nothing, and
// stop. The store has the error.
bool realm_commit(struct realm *realm);

struct store *realm_store(const struct realm *realm);
struct metrics *realm_metrics(struct realm *realm);
struct budgets *realm_budgets(struct realm *realm);
struct command_limits *realm_limits(struct realm *realm);
const struct offer_index *realm_offers(const struct realm *realm);
const struct dice_key *realm_dice_key(const struct realm *realm);
const char *realm_tag(const struct realm *realm);
int32_t realm_market_from_day(const struct realm *realm);
// What its snapshots carry as `edition`.
void realm_set_edition(struct realm *realm, const char *edition);
struct machine_time realm_machine_time(const struct realm *realm);
int64_t realm_unix_time(const struct realm *realm);
int64_t realm_uptime_s(const struct realm *realm);
int64_t realm_game_ms(const struct realm *realm);
// For setting a timer.
int64_t realm_real_ms_until(const struct realm *realm, int64_t due_ms, int64_t least_ms);
