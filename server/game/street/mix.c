#include "game/street/mix.h"

#include "game/economy/decorations.h"
#include "game/street/computer_lofts.h"

#include <assert.h>
#include <math.h>
#include <string.h>

static const struct {
    int beats, each_repeat;
    double luck_deviation;
} rule = {.beats = 70, .each_repeat = -25, .luck_deviation = 30};

static_assert((int)MIX_PASSES == CALL_COUNT, "a loft can make each call once");

struct calls mix_roll_calls(struct dice *dice)
{
    int first = dice_between(dice, 0, CALL_COUNT - 1), step = dice_between(dice, 1, CALL_COUNT - 1);
    struct calls calls;
    for (int pass = 0; pass < MIX_PASSES; pass++)
        calls.of[pass] = (enum kit_call)((first + pass * step) % CALL_COUNT);
    return calls;
}

struct pass_score mix_score(const struct mix *mix, int pass, int side)
{
    const struct mix_side *own = &mix->sides[side];
    enum kit_call call = own->calls.of[pass];
    struct pass_score score = {.strength = own->strengths.of[call], .luck = own->luck[pass]};
    if (mix->sides[!side].calls.of[pass] == (call + 1) % CALL_COUNT)
        score.beats = rule.beats;
    for (int earlier = 0; earlier < pass; earlier++)
        score.repeats += own->calls.of[earlier] == call ? rule.each_repeat : 0;
    score.total = score.strength + score.beats + score.repeats + score.luck;
    return score;
}

int mix_pass_winner(const struct mix *mix, int pass)
{
    return mix_score(mix, pass, 1).total > mix_score(mix, pass, 0).total;
}

int mix_passes_won(const struct mix *mix, int side)
{
    int won = 0;
    for (int pass = 0; pass < MIX_PASSES; pass++)
        won += mix_pass_winner(mix, pass) == side;
    return won;
}

static void send_up(const struct dice_key *realm_key, const struct street *street, int number,
                    const struct loft *loft, struct mix_side *side)
{
    const struct roof *roof = &street->roofs[number];
    struct dice dice = dice_for(realm_key, DICE_MIX_CALLS, street->id, street->round, number);
    side->keeper = roof->keeper;
    side->calls = roof->has_calls ? roof->calls : mix_roll_calls(&dice);
    if (!roof->keeper.id) {
        struct computer_loft computer = {realm_key, street->id, number,
                                         round_season(street->round)};
        side->calls = computer_loft_calls(computer, side->calls, &dice);
        side->strengths = computer_loft_strengths(computer);
        side->kit_count = computer_loft_kit(computer, side->kit);
    } else if (loft) {
        side->keeper.paint = decorations_paint(loft->on_show);
        side->kit_count = kit_of(loft, side->kit);
        side->strengths = kit_strengths(side->kit, side->kit_count);
    }
}

// A tie is rolled again.
static void roll_luck(struct mix *mix, int pass, struct dice *dice)
{
    do {
        for (int side = 0; side < MIX_SIDES; side++)
            mix->sides[side].luck[pass] = (int)lround(dice_normal(dice, 0, rule.luck_deviation));
    } while (mix_score(mix, pass, 0).total == mix_score(mix, pass, 1).total);
}

void mix_fly(const struct dice_key *realm_key, const struct street *street, int roof,
             const struct loft *const lofts[MIX_SIDES], struct mix *mix)
{
    *mix = (struct mix){.street_id = street->id, .round = street->round};
    memcpy(mix->street_name, street->name, STREET_NAME_BYTES);
    send_up(realm_key, street, roof, lofts[0], &mix->sides[0]);
    send_up(realm_key, street, round_opponent(street->round, roof), lofts[1], &mix->sides[1]);

    struct dice dice = dice_for(realm_key, DICE_MIX, street->id, street->round, roof);
    for (int pass = 0; pass < MIX_PASSES; pass++)
        roll_luck(mix, pass, &dice);
    mix->winner = mix_passes_won(mix, 1) > mix_passes_won(mix, 0);
    int birds = (int)mix->sides[!mix->winner].kit_count;
    mix->drawn = birds ? dice_between(&dice, 0, birds - 1) : NONE_DRAWN;
}

const struct bird *mix_drawn_bird(const struct mix *mix)
{
    return mix->drawn == NONE_DRAWN ? NULL : &mix->sides[!mix->winner].kit[mix->drawn];
}

void mix_come_home(struct change *change, const struct mix *mix, int side)
{
    const struct street_keeper *other = &mix->sides[!side].keeper;
    struct event *event = change_emit(change, EVENT_MIX_FLOWN, NULL);
    event->detail = side == mix->winner ? "won" : "lost";
    event->amount = mix->id;
    event->keeper_id = other->id;
    event->keeper = other->name;
}
