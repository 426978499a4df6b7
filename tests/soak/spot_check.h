// Looks in the file for a command the moment that its reply has come. A reply that goes out before
// its commit may be ahead by too little for any kill to show.
#pragma once

#include "support/bots/bot.h"

#include <sqlite3.h>

// Zeroes make one that is closed, and checks nothing.
struct spot_check {
    sqlite3 *db;
    sqlite3_stmt *query;
    uint64_t next_ns;
};

// Keep it closed across a kill: a reader would spare the daemon the recovery of its WAL.
void spot_check_open(struct spot_check *check, const char *database);
// For a tab that has just had a command acknowledged. It takes only a sample of those.
void spot_check_tab(struct spot_check *check, const struct tab *tab);
void spot_check_close(struct spot_check *check);
