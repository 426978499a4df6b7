#include "fixtures/families.h"
#include "game/breeding/colour_register.h"

static struct colour_register book;

static struct change *loft_in_a_new_realm(void)
{
    struct change *change = new_loft();
    colour_register_init(&book);
    change->colour_register = &book;
    return change;
}

// Both parents are wild type, so every chick is a blue bar.
static void pair_up(struct change *change, const char *cock, const char *hen)
{
    struct pairing pairing = {.cock = add_cock(change, cock)};
    pairing.hen = add_hen(change, hen);
    cr_assert(nest_pair(change, &pairing));
}

Test(colour_register, credits_one_chick_for_each_breed_and_only_once_it_has_hatched)
{
    struct change *change = loft_in_a_new_realm();
    pair_up(change, "racing_homer", "racing_homer");
    pair_up(change, "racing_homer", "racing_homer");
    pair_up(change, "helmet", "helmet");
    for (int night = 0; night < 6; night++) {
        cr_expect_eq(count_events(change, EVENT_REGISTERED), 0);
        pass_nights(change, 1);
    }
    cr_expect_eq(count_events(change, EVENT_HATCHED), 6);
    cr_assert_eq(count_events(change, EVENT_REGISTERED), 2);
    cr_expect_str_eq(last_event(change, EVENT_REGISTERED)->detail, "blue_bar");
    cr_expect_str_eq(breeds[last_event(change, EVENT_REGISTERED)->breed].id, "helmet");
}

Test(colour_register, credits_no_cross_and_no_colour_that_is_claimed)
{
    struct change *change = loft_in_a_new_realm();
    book.claimed[vocabulary_find(&breed_words, "helmet")] =
        word_set_of(vocabulary_find(&studbook_colour_words, "blue_bar"));
    pair_up(change, "helmet", "helmet");
    pair_up(change, "racing_homer", "helmet");
    pass_nights(change, 6);
    cr_expect_eq(count_events(change, EVENT_HATCHED), 4);
    cr_expect_eq(count_events(change, EVENT_REGISTERED), 0);
}

Test(colour_register, counts_a_grizzle_twice_and_a_hidden_gene_never)
{
    struct change *change = loft_in_a_new_realm();
    struct bird *chick = add_cock(change, "helmet");
    chick->genes = (struct genes){"+++C++G+++", "+++c+e++++"}; // it hides barless and red
    colour_register_enter(change, chick);
    cr_assert_eq(change->event_count, 2);
    cr_expect_str_eq(change->events[0].detail, "blue_chequer");
    cr_expect_str_eq(change->events[1].detail, "grizzle");
}
