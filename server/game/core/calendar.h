// The lengths of game time.
#pragma once

enum {
    TICK_LENGTH_MS = 15 * 1000,
    DAY_LENGTH_MS = 120 * 1000,
    MONTH_DAYS = 30,
    YEAR_DAYS = 360,
};
