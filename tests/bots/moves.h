// What a bot can do: a row for each type of command. To teach the bots a command, add its row to
// one of the tables, or a table to moves.c.
#pragma once

#include "bots/chance.h"

enum { MOVES_MAX = 160 };

struct move_count {
    int64_t accepted, refused;
};

// All that a bot knows when it chooses.
struct view {
    json_t *state;
    json_t *catalog;
    json_t *results;    // the latest result of each consulted query, by its type
    const char *screen; // what this tab shows
    struct chance *chance;
    const struct move_count *counts; // of the whole troupe, by moves_index
};

struct move {
    const char *type;
    int weight; // against the other moves that make sense at the time
    // The command's arguments, as a new object, or NULL if it makes no sense now.
    json_t *(*plan)(const struct view *view);
    bool query;
    bool consulted;      // other plans read its result
    const char *trace;   // a kind of stored event that nothing else leaves: one, or one a bird
    const char *counter; // the path of a number in the state that nothing else raises
};

// Each ends with an empty row.
extern const struct move loft_moves[], pet_moves[], lab_moves[];

size_t moves_count(void);
const struct move *moves_at(size_t index);
size_t moves_index(const struct move *move);
// NULL if the bots lack it.
const struct move *moves_find(const char *type);
// One that makes sense, by weight, and its arguments. A move that the troupe has hardly made yet
// weighs more, so that rare ones come up as soon as they can.
const struct move *moves_choose(const struct view *view, json_t **arguments);

// For plans: no arguments if the move makes sense, and otherwise NULL.
json_t *plan_if(bool makes_sense);
json_t *plan_always(const struct view *view);
// Every number that the catalog gives a range for in that command, chosen within it.
json_t *plan_numbers(const struct view *view, const char *type);
const char *plan_name(const struct view *view);
const char *plan_species(const struct view *view);
