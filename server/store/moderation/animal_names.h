// The names of birds and pets outside their lofts: in past rows, heats, records, news and journals.
#pragma once

#include "store/store.h"

#include <stddef.h>

// The name that players are shown for a row of `events`.
#define SQL_EVENT_NAME                                                                             \
    "coalesce((SELECT new_name FROM renamed_birds WHERE bird = events.bird_id"                     \
    " AND last_event >= events.id AND events.name NOT NULL), events.name)"

// Its name lasts only for the call that it is given to.
struct named_bird {
    int64_t id;
    int64_t keeper_id; // may be a former keeper
    const char *name;
};

typedef void named_bird_reader(void *context, const struct named_bird *bird);

// A bird that anyone may have met, living or not, a former keeper's too. It may read none.
void animal_names_read_bird(struct store *store, int64_t id, named_bird_reader *reader,
                            void *context);
// All such birds of a keeper, the living first.
void animal_names_read_birds_of(struct store *store, int64_t keeper_id, named_bird_reader *reader,
                                void *context);
// The lofts at which a likeness of this lost bird waits. Returns how many.
size_t animal_names_find_finders(struct store *store, int64_t bird_id, int64_t *ids,
                                 size_t capacity);

// Everywhere but in the row of a bird that is in a loft.
void animal_names_replace(struct store *store, const struct named_bird *bird, const char *name);
// In the events so far, of whatever loft, as SQL_EVENT_NAME reads them.
void animal_names_replace_in_journals(struct store *store, int64_t bird_id, const char *name);
void animal_names_replace_pet(struct store *store, int64_t keeper_id, const char *old_name,
                              const char *name);
// Hides the name in each of a keeper's records that none of their birds now has.
void animal_names_hide_stale_records(struct store *store, int64_t keeper_id);
