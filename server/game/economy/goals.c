#include "game/economy/goals.h"

// clang-format off
const struct goal goals[GOAL_COUNT] = {
    [GOAL_FLY_FLOCK] = {"fly_flock", 0, "Fly your flock",
        "Send your tame birds outside. They train while you watch."},
    [GOAL_BUY_TRAP] = {"buy_trap", 0, "Buy the Trap",
        "With the Trap from the shop, a flock that flies can bring a stray home."},
    [GOAL_TAME_BIRD] = {"tame_bird", 0, "Tame a bird",
        "Hand-feed the loft once a day until a shy bird trusts you."},
    [GOAL_FIRST_CATCH] = {"first_catch", 30, "Catch a stray",
        "Fly a flock each day. When a stray follows it down, coax it under the Trap."},
    [GOAL_FIRST_TOSS] = {"first_toss", 0, "Bring a bird home from a toss",
        "Keep a bird in for a day, carry it out of town and let it find the way back."},
    [GOAL_FIRST_RACE] = {"first_race", 0, "Fly a race",
        "Keep your best homer in for a day, and basket it for the next Club race."},
    [GOAL_FIRST_PAIRING] = {"first_pairing", 0, "Pair a cock and a hen",
        "Keep both in for a day, and give them a nest."},
    [GOAL_FIRST_CHICKS] = {"first_chicks", 30, "Hatch your first chicks",
        "Eggs hatch six days after the pair begin to sit."},
    [GOAL_CLUB_WIN] = {"club_win", 50, "Win a Club race",
        "Toss your racer until its stats reach their potentials, and enter it rested."},
    [GOAL_MORE_PERCHES] = {"more_perches", 0, "Enlarge the loft",
        "Sell spare strays to the dealer, and buy more perches. A nest box comes with them."},
    [GOAL_DERBY_ENTRY] = {"derby_entry", 0, "Enter the Derby",
        "It ends each season, and is for birds from your own nest. Entering is free."},
    [GOAL_PROVE_CARRIER] = {"prove_carrier", 20, "Uncover a hidden gene",
        "A chick unlike its parents proves what they carry. So does a DNA test."},
    [GOAL_FIVE_BREEDS] = {"five_breeds", 50, "Catch five breeds",
        "Flying and fancy birds in the flock draw their own kind."},
    [GOAL_SHOW_WIN] = {"show_win", 50, "Win a show",
        "Each trait of the week's standard is worth ten marks."},
    [GOAL_DECORATE] = {"decorate", 0, "Decorate the loft",
        "The shop has flowers, flags and paint."},
    [GOAL_FIRST_TRADE] = {"first_trade", 0, "Trade at the market",
        "Buy a bird from another keeper, sell one, or hire a cock at stud."},
    [GOAL_LONG_TOSS] = {"long_toss", 40, "Bring a bird home from 100 km",
        "Train its navigation first, and wait for a clear day with the wind behind it."},
    [GOAL_TEN_COLOURS] = {"ten_colours", 80, "Own ten colours",
        "The studbook tells which genes make each one."},
    [GOAL_CATCH_RARE] = {"catch_rare", 50, "Catch a rare breed, or better",
        "High flyers and show birds draw the rarer strays."},
    [GOAL_REGIONAL_WIN] = {"regional_win", 150, "Win a Regional race",
        "Breed from your best, and keep the chicks with the highest potentials."},
    [GOAL_GRADE_UP] = {"grade_up", 100, "Grade up a cross",
        "Pair a cross back to one of its breeds. Three quarters of the blood makes the breed."},
    [GOAL_TWENTY_BREEDS] = {"twenty_breeds", 300, "Own twenty breeds",
        "A breed stays in the studbook once you have had it."},
    [GOAL_NATIONAL_WIN] = {"national_win", 400, "Win a National race",
        "It takes generations, and fresh blood now and then."},
    [GOAL_CLASSIC_WIN] = {"classic_win", 1000, "Win the Classic",
        "There is one a day, and it is long: breed for stamina."},
    [GOAL_DERBY_WIN] = {"derby_win", 0, "Win the Derby",
        "Its weather is known all season: breed for the stat that it favours."},
    [GOAL_EVERY_COLOUR] = {"every_colour", 1000, "Own every colour",
        "The last few take dilute, brown and barless in one bird."},
    [GOAL_EVERY_BREED] = {"every_breed", 2000, "Own every breed",
        "The mythic ones are a life's work."},
};
// clang-format on
const struct vocabulary goal_words = VOCABULARY_OF(goals, id);

void goals_reach(struct change *change, enum goal_kind goal)
{
    if (word_set_has(change->loft.goals, goal))
        return;
    change->loft.goals |= word_set_of(goal);
    change_pay(change, "goal", goals[goal].coins);
    struct event *event = change_emit(change, EVENT_GOAL, NULL);
    event->detail = goals[goal].id;
    event->amount = goals[goal].coins;
}
