// A bot: it chooses commands, follows its loft, and checks all that it is told. It has no
// sockets, clock or globals; a driver carries its messages and tells it the time.
//
//   tab_connecting, then tab_receive for each message, then tab_disconnected, and round again.
//   While tab_is_live, send what tab_next gives, in the order given.
//
// `now_ms` is game time from any origin, by the driver's clock. It must gain at least as much as
// the realm's clock does, since it bounds what a catch-up may pay.
//
// A tab that connects while another of the bot's is live has its snapshot compared with that one's
// patched state. The comparison ends at the latest with the reply to the older tab's next message.
#pragma once

#include "support/audit/broadcast_checker.h"
#include "support/audit/comparison.h"
#include "support/audit/loft_history.h"
#include "support/audit/odds.h"
#include "support/bots/outbox.h"

enum { TABS_PER_BOT = 3, BOT_NAME_BYTES = 48 };
enum { RUSH_PRICE = 1 }; // below any that a bot asks by itself

// A listed bird that a driver sends several bots to buy at once, and how they fared.
struct rush {
    char bird[24]; // empty between rushes
    int bought, refused;
};

// The bots of one run, and all that they have counted and found.
struct bot_group {
    json_t *catalog;
    struct bot *bots;
    struct findings findings;
    struct tallies tallies;
    struct move_count moves[MOVES_MAX]; // by moves_index
    int64_t snapshots, catch_ups, resent, nonsense;
    struct outcomes outcomes;
    struct heat_checker heat_checker;
    struct rush rush;
    int64_t bot_count, bots_with_long_lost;
};

// One `client` of the protocol.
struct tab {
    struct bot *bot;
    char client[BOT_NAME_BYTES + 8];
    bool live;     // it has its snapshot
    json_t *state; // as last seen, or NULL
    char screen[16];
    int64_t connecting_ms, departures; // as of tab_connecting
    int64_t effects_issued;
    struct outbox outbox;
    struct comparison comparison;
    struct training_watch training;
    struct broadcast_checker broadcasts;
    json_t *toss_preview;      // today's latest, until a toss is made
    json_t *toss_risks;        // the birds of the preview that the toss under way had
    const struct move *prompt; // just accepted, and with sequels
};

struct bot {
    struct bot_group *group;
    char name[BOT_NAME_BYTES];
    struct rng rng;
    struct tab tabs[TABS_PER_BOT];
    json_t *results; // as in struct view
    struct loft_history history;
    bool has_long_lost; // a bird that could come to another loft as a ringed stray
    struct bot *next;
};

// `catalog` is the body of GET /api/catalog. NULL if it is not that.
struct bot_group *bot_group_new(const char *catalog, size_t length);
// With its bots.
void bot_group_free(struct bot_group *group);

// For a new loft that only this bot plays. The name begins its clients' ids, so it must be valid in
// one, and unique in the realm.
struct bot *bot_new(struct bot_group *group, const char *name, uint64_t seed);

// Before the realm hears of the connection.
void tab_connecting(struct tab *tab, int64_t now_ms);
void tab_receive(struct tab *tab, const char *text, size_t length, int64_t now_ms);
void tab_disconnected(struct tab *tab);

bool tab_is_live(const struct tab *tab);
size_t tab_unanswered(const struct tab *tab);
// Whether a player would act again at once, as in a game at the Trap.
bool tab_is_eager(const struct tab *tab);

// Each gives a message that the driver must send, and that lasts until the tab is next told
// anything. What is left over from the last connection comes first, in place of what was asked for.
const char *tab_next(struct tab *tab);
// NULL if that type makes no sense now.
const char *tab_command(struct tab *tab, const char *type);
const char *tab_nonsense(struct tab *tab);
// The driver's own choice of arguments, which it takes. Only for a tab that is not eager.
const char *tab_order(struct tab *tab, const char *type, json_t *arguments);
