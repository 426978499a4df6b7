#include "game/street/street.h"

#include <stdio.h>

// Their counts have no common factor, so every pair comes up in turn.
static const char *const first_words[] = {
    "Lantern",   "Chimney",   "Bell",     "Cooper's",  "Market", "Weathercock", "Slate",
    "Lamplight", "Barley",    "Steeple",  "Tinker's",  "Linden", "Garret",      "Chandler's",
    "Mulberry",  "Swallow",   "Gable",    "Saddler's", "Quince", "Windmill",    "Parapet",
    "Glover's",  "Hawthorn",  "Skylight", "Sundial",   "Dyer's", "Bramble",     "Turret",
    "Millet",    "Fiddler's", "Cobble",
};
static const char *const second_words[] = {"Row",  "Street", "Lane",     "Terrace", "Walk",
                                           "Hill", "Yard",   "Crescent", "Rise",    "Close"};

// Rounds fall at a quarter and three quarters of the day, well clear of the week's end.
int32_t round_at(int64_t ms)
{
    return (int32_t)((ms + ROUND_MS / 2) / ROUND_MS);
}

int64_t round_due_ms(int32_t round)
{
    return (int64_t)round * ROUND_MS - ROUND_MS / 2;
}

int32_t round_season(int32_t round)
{
    return season_at(round_due_ms(round));
}

// The last roof meets each of the others in turn, and the rest pair off on either side of that one.
int round_opponent(int32_t round, int roof)
{
    int last = STREET_ROOFS - 1, pivot = round % last;
    if (roof == last)
        return pivot;
    return roof == pivot ? last : (2 * pivot + last - roof) % last;
}

void street_name(const struct dice_key *realm_key, int64_t id, char name[STREET_NAME_BYTES])
{
    struct dice dice = dice_for(realm_key, DICE_STREET, 0, 0, 0);
    int names = ARRAY_LENGTH(first_words) * ARRAY_LENGTH(second_words);
    size_t number = (size_t)id + (size_t)dice_between(&dice, 0, names - 1);
    snprintf(name, STREET_NAME_BYTES, "%s %s", first_words[number % ARRAY_LENGTH(first_words)],
             second_words[number % ARRAY_LENGTH(second_words)]);
}

int street_roof_of(const struct street *street, int64_t keeper_id)
{
    for (int roof = 0; roof < STREET_ROOFS; roof++) {
        if (street->roofs[roof].keeper.id == keeper_id)
            return roof;
    }
    return NO_ROOF;
}

int street_count_keepers(const struct street *street)
{
    int count = 0;
    for (int roof = 0; roof < STREET_ROOFS; roof++)
        count += street->roofs[roof].keeper.id != 0;
    return count;
}

void street_hand_over(struct street *street, int roof, int64_t keeper_id)
{
    street->roofs[roof] = (struct roof){.keeper = {.roof = roof, .id = keeper_id}};
}

void street_begin_week(struct street *street, int32_t season)
{
    if (season <= street->season)
        return;
    street->season = season;
    for (int roof = 0; roof < STREET_ROOFS; roof++)
        street->roofs[roof].has_pennant =
            street->roofs[roof].points > 0 && street_place(street, roof) == 1;
    for (struct roof *roof = street->roofs; roof < street->roofs + STREET_ROOFS; roof++)
        roof->points = roof->flown = roof->won = 0;
}

int street_place(const struct street *street, int roof)
{
    int place = 1;
    for (int other = 0; other < STREET_ROOFS; other++)
        place += street->roofs[other].points > street->roofs[roof].points;
    return place;
}

void street_count_mix(struct street *street, int winning_roof, int losing_roof)
{
    struct roof *winner = &street->roofs[winning_roof], *loser = &street->roofs[losing_roof];
    winner->points++;
    winner->won++;
    winner->flown++;
    loser->flown++;
    winner->has_calls = loser->has_calls = false;
}
