#include "realm/colour_register.h"

#include "realm/damage.h"
#include "realm/realm_private.h"
#include "store/colour_register.h"
#include "store/deferred/write_back.h"

void realm_load_register(struct realm *realm)
{
    struct store_mark mark = store_mark(realm->store);
    register_load(realm->store, &realm->colour_register);
    damage_was_met(realm, mark, "register");
}

void realm_register_firsts(struct realm *realm, int64_t keeper_id, const struct change *change)
{
    for (const struct event *event = change->events; event < change->events + change->event_count;
         event++) {
        if (event->kind != EVENT_REGISTERED)
            continue;
        int colour = vocabulary_find(&studbook_colour_words, event->detail);
        realm->colour_register.claimed[event->breed] |= word_set_of(colour);
        register_add(realm->store, &(struct register_entry){event->breed, colour, keeper_id,
                                                            event->bird, realm_unix_time(realm)});
        write_back_loft(realm->store, keeper_id); // so that no entry in the tables names an egg
    }
}
