// What a bot can do: a row for each type of command. To teach the bots a command, add its row to
// one of the tables, or a table to moves.c.
#pragma once

#include "support/bots/rng.h"

enum { MOVES_MAX = 160, SEQUELS_MAX = 2 };

struct move_count {
    int64_t accepted, refused;
    bool left_out; // by the driver, for a realm that lacks the command
};

// All that a bot knows when it chooses.
struct view {
    json_t *state;
    json_t *catalog;
    json_t *results;    // the latest of each consulted query, by type, with the query as `asked`
    const char *screen; // what this tab shows
    struct rng *rng;
    const struct move_count *counts; // of the whole group, by moves_index
    const json_t *visiting;          // the keeper whose loft this tab watches, or NULL
    const char *reserved_bird;       // a listed bird that plans leave alone, or NULL
};

// What must pass before a move can come up. The soak requires it only of a run that is long enough.
enum move_needs {
    NEEDS_WEEKS,  // of play
    NEEDS_MONTHS, // of play
    NEEDS_MIX,    // months, and a round of the streets
};

struct move {
    const char *type;
    int weight; // against the other moves that make sense at the time
    enum move_needs needs;
    // The command's arguments, as a new object, or NULL if it makes no sense now.
    json_t *(*plan)(const struct view *view);
    bool query;
    bool consulted;      // other plans read its result
    const char *trace;   // a kind of stored event that nothing else leaves: one, or one a bird
    const char *counter; // the path of a number in the state that nothing else raises
    const char *sequels[SEQUELS_MAX]; // once it is accepted, the first that makes sense follows
};

// Each ends with an empty row.
extern const struct move loft_moves[], career_moves[], order_moves[], contest_moves[],
    street_moves[], ring_moves[], market_moves[], town_moves[], pet_moves[], lab_moves[];

size_t moves_count(void);
const struct move *moves_at(size_t index);
size_t moves_index(const struct move *move);
// NULL if the bots lack it.
const struct move *moves_find(const char *type);
// One that makes sense, by weight, and its arguments. A move that the group has hardly made yet
// weighs more, so that rare ones come up as soon as they can.
const struct move *moves_choose(const struct view *view, json_t **arguments);
// One of the move's sequels, and its arguments, or NULL if none makes sense.
const struct move *moves_sequel(const struct move *move, const struct view *view,
                                json_t **arguments);
// Adds a command's result, which may be NULL, to a view's `results` if other plans read it.
void moves_keep_result(const struct move *move, json_t *results, json_t *command, json_t *result);

// For plans: no arguments if the move makes sense, and otherwise NULL.
json_t *plan_if(bool makes_sense);
json_t *plan_always(const struct view *view);
// Every number that the catalog gives a range for in that command, chosen within it.
json_t *plan_numbers(const struct view *view, const char *type);
// The latest result of a consulted query, or NULL.
const json_t *plan_result(const struct view *view, const char *type);
// Whether the last search found the market open to this keeper.
bool plan_can_trade(const json_t *results);
// One of the pairs that the board last suggested, if it can nest now.
json_t *plan_pair_for_order(const struct view *view);
const char *plan_name(const struct view *view);
const char *plan_species(const struct view *view);

// Messages that a realm must refuse.

// UTF-8 within the limit of size, for the caller to free. Any id in it is `id`.
char *nonsense_make(const struct view *view, int64_t id);
