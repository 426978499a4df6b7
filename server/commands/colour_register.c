// The command that reads the realm's register of first breeders.

#include "store/colour_register.h"
#include "commands/handlers.h"
#include "realm/directory.h"
#include "views/birds.h"

enum { LATEST_LISTED = 6 };

static void write_breeds(struct json_writer *out, const struct call *call)
{
    const struct colour_register *book = call->change->colour_register;
    int own[BREED_COUNT];
    register_count_own(call->store, call->player_id, own);
    word_set at_hand[BREED_COUNT] = {0};
    FOR_EACH_BIRD (bird, &call->change->loft) {
        if (bird_is_kept(bird))
            at_hand[bird->breed] |= colour_register_unclaimed_of(book, bird);
    }

    json_open_object(out, "breeds");
    for (breed_index breed = 0; breed < BREED_COUNT; breed++) {
        json_open_object(out, breeds[breed].id);
        json_write_integer(out, "claimed", word_set_count(book->claimed[breed]));
        json_write_integer(out, "own", own[breed]);
        write_words(out, "at_hand", &studbook_colour_words, at_hand[breed]);
        json_close_object(out);
    }
    json_close_object(out);
}

static void write_entry(struct json_writer *out, struct realm *realm,
                        const struct register_entry *entry)
{
    json_open_object(out, NULL);
    write_word(out, "breed", &breed_words, entry->breed);
    write_word(out, "colour", &studbook_colour_words, entry->colour);
    json_write_id(out, "bird", entry->bird);
    write_breeder(out, directory_find_breeder(realm, entry->breeder_id));
    if (entry->hatched_at)
        json_write_integer(out, "hatched_at", entry->hatched_at);
    json_close_object(out);
}

bool handle_register_read(struct call *call, const struct register_read_args *args)
{
    struct register_entry entries[STUDBOOK_COLOUR_COUNT];
    size_t count = args->has_breed ? register_read_breed(call->store, args->breed, entries)
                                   : register_read_latest(call->store, entries, LATEST_LISTED);
    struct json_writer out = json_begin_object();
    write_breeds(&out, call);
    json_open_array(&out, "entries");
    for (size_t i = 0; i < count; i++)
        write_entry(&out, call->realm, &entries[i]);
    json_close_array(&out);
    call->result = json_finish_as_item(&out);
    return true;
}
