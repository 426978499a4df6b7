// Searching the market. Any mix of filters and order is one pass over small listings, which is
// quicker for 100,000 of them than the indexes that a database would need for each mix.
#pragma once

#include "game/birds/bird.h"
#include "game/birds/looks.h"

enum { SEARCH_PAGE_LISTINGS = 20, SEARCH_ANY = -1 };

// What a search can ask of a bird on offer.
struct listing {
    int64_t bird;
    int32_t price;
    struct looks looks;
    uint8_t scores[2][STAT_COUNT]; // its stats, and then its potentials
    int8_t breed;                  // SEARCH_ANY for a cross, which no breed finds
    uint8_t sex;
    bool at_stud;
};

enum search_order { ORDER_CHEAPEST, ORDER_BEST, ORDER_NEWEST_BIRD };
extern const struct vocabulary search_order_words, offer_words;

struct search {
    bool at_stud;
    int breed, colour, sex; // or SEARCH_ANY
    bool by_potential;
    uint8_t least[STAT_COUNT];
    int32_t price_most;
    enum search_order order;
    int64_t after; // the last page's `next`, or 0
};

struct search_page {
    size_t count;
    int64_t birds[SEARCH_PAGE_LISTINGS];
    int64_t total; // on all pages
    int64_t next;  // 0 if this is the last
};

struct listing listing_of(const struct bird *bird);
// The listings are by rising id.
struct search_page search_run(const struct search *search, const struct listing *listings,
                              size_t count);
