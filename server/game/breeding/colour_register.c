#include "game/breeding/colour_register.h"

void colour_register_init(struct colour_register *book)
{
    *book = (struct colour_register){0};
    studbook_fill_examples(&book->examples);
}

word_set colour_register_unclaimed(const struct colour_register *book, const struct bird *bird,
                                   const struct looks *looks)
{
    if (bird->is_cross)
        return 0;
    return studbook_colours_of(looks, &book->examples) & ~book->claimed[bird->breed];
}

word_set colour_register_unclaimed_of(const struct colour_register *book, const struct bird *bird)
{
    struct looks looks = looks_of(&bird->genes);
    return colour_register_unclaimed(book, bird, &looks);
}

// By the chicks that hatched earlier in this change.
static word_set just_claimed(const struct change *change, breed_index breed)
{
    word_set colours = 0;
    for (const struct event *event = change->events; event < change->events + change->event_count;
         event++) {
        if (event->kind == EVENT_REGISTERED && event->breed == breed)
            colours |= word_set_of(vocabulary_find(&studbook_colour_words, event->detail));
    }
    return colours;
}

void colour_register_enter(struct change *change, const struct bird *chick)
{
    if (!change->colour_register)
        return;
    word_set firsts = colour_register_unclaimed_of(change->colour_register, chick) &
                      ~just_claimed(change, chick->breed);
    for (int colour = 0; colour < STUDBOOK_COLOUR_COUNT; colour++) {
        if (word_set_has(firsts, colour))
            change_emit(change, EVENT_REGISTERED, chick)->detail =
                vocabulary_word(&studbook_colour_words, colour);
    }
}
