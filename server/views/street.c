#include "views/street.h"

#include "base/decimal.h"
#include "game/street/computer_lofts.h"
#include "views/birds.h"

#include <sys/param.h>

enum { KNACK_DECIMALS = 1 };

void write_calls(struct json_writer *out, const char *key, struct calls calls)
{
    json_open_array(out, key);
    for (int pass = 0; pass < MIX_PASSES; pass++)
        write_word(out, NULL, &call_words, (int)calls.of[pass]);
    json_close_array(out);
}

void write_strengths(struct json_writer *out, const char *key, struct strengths strengths)
{
    json_open_object(out, key);
    for (int call = 0; call < CALL_COUNT; call++)
        json_write_integer(out, vocabulary_word(&call_words, call), strengths.of[call]);
    json_close_object(out);
}

static void write_keeper(struct json_writer *out, const struct street_keeper *keeper)
{
    json_write_integer(out, "roof", keeper->roof);
    json_write_text(out, "name", keeper->name);
    json_write_word(out, "paint", keeper->paint);
    if (keeper->townsperson) {
        json_write_boolean(out, "computer", true);
        json_write_word(out, "townsperson", keeper->townsperson->id);
    } else if (!keeper->is_former && !keeper->is_banned) {
        json_write_id(out, "keeper_id", keeper->id);
    }
}

static void write_side(struct json_writer *out, const struct mix_side *side)
{
    write_keeper(out, &side->keeper);
    write_strengths(out, "strengths", side->strengths);
    json_open_array(out, "kit");
    for (const struct bird *bird = side->kit; bird < side->kit + side->kit_count; bird++) {
        json_open_object(out, NULL);
        if (bird->id)
            json_write_id(out, "bird", bird->id);
        json_write_text(out, "name", bird->name);
        write_appearance(out, bird);
        json_close_object(out);
    }
    json_close_array(out);
}

static void write_pass(struct json_writer *out, const struct mix *mix, int pass)
{
    json_write_integer(out, "winner", mix_pass_winner(mix, pass));
    json_open_array(out, "sides");
    for (int side = 0; side < MIX_SIDES; side++) {
        struct pass_score score = mix_score(mix, pass, side);
        json_open_object(out, NULL);
        write_word(out, "call", &call_words, (int)mix->sides[side].calls.of[pass]);
        json_write_integer(out, "strength", score.strength);
        json_write_integer(out, "beats", score.beats);
        json_write_integer(out, "repeats", score.repeats);
        json_write_integer(out, "luck", score.luck);
        json_write_integer(out, "score", score.total);
        json_close_object(out);
    }
    json_close_array(out);
}

// MIX_SIDES if the viewer had no part in it.
static int side_of(const struct mix *mix, int64_t viewer_id)
{
    int side = viewer_id ? 0 : MIX_SIDES;
    while (side < MIX_SIDES && mix->sides[side].keeper.id != viewer_id)
        side++;
    return side;
}

cJSON *mix_json(const struct mix *mix, int64_t viewer_id)
{
    cJSON *object = cJSON_CreateObject();
    json_put_id(object, "id", mix->id);
    json_put_integer(object, "at_ms", round_due_ms(mix->round));
    json_put_text(object, "street", mix->street_name);
    json_put_integer(object, "winner", mix->winner);
    if (side_of(mix, viewer_id) < MIX_SIDES)
        json_put_integer(object, "own_side", side_of(mix, viewer_id));
    if (mix->drawn != NONE_DRAWN)
        json_put_integer(object, "drawn", mix->drawn);

    struct json_writer out = json_begin_array();
    for (int side = 0; side < MIX_SIDES; side++) {
        json_open_object(&out, NULL);
        write_side(&out, &mix->sides[side]);
        json_close_object(&out);
    }
    json_put(object, "sides", json_finish_as_item(&out));

    out = json_begin_array();
    for (int pass = 0; pass < MIX_PASSES; pass++) {
        json_open_object(&out, NULL);
        write_pass(&out, mix, pass);
        json_close_object(&out);
    }
    json_put(object, "passes", json_finish_as_item(&out));
    return object;
}

void write_mix_summary(struct json_writer *out, const struct mix *mix, int64_t viewer_id)
{
    json_write_id(out, "id", mix->id);
    json_write_integer(out, "at_ms", round_due_ms(mix->round));
    json_write_integer(out, "winner", mix->winner);
    int own_side = side_of(mix, viewer_id);
    if (own_side < MIX_SIDES) {
        json_write_integer(out, "own_side", own_side);
        json_write_boolean(out, "won", own_side == mix->winner);
    }
    json_open_array(out, "sides");
    for (int side = 0; side < MIX_SIDES; side++) {
        json_open_object(out, NULL);
        write_keeper(out, &mix->sides[side].keeper);
        json_close_object(out);
    }
    json_close_array(out);
    json_open_array(out, "passes");
    for (int side = 0; side < MIX_SIDES; side++)
        json_write_integer(out, NULL, mix_passes_won(mix, side));
    json_close_array(out);
}

void write_roof(struct json_writer *out, const struct street *street, int number)
{
    const struct roof *roof = &street->roofs[number];
    write_keeper(out, &roof->keeper);
    if (roof->keeper.townsperson) {
        json_write_text(out, "trade", roof->keeper.townsperson->trade);
        json_write_text(out, "manner", computer_loft_manner(roof->keeper.townsperson));
    }
    json_write_integer(out, "points", roof->points);
    json_write_integer(out, "flown", roof->flown);
    json_write_integer(out, "won", roof->won);
    json_write_integer(out, "place", street_place(street, number));
    json_write_if_true(out, "pennant", roof->has_pennant);
}

static void write_fixture(struct json_writer *out, const char *key, int32_t round, int roof)
{
    json_open_object(out, key);
    json_write_integer(out, "at_ms", round_due_ms(round));
    json_write_integer(out, "roof", round_opponent(round, roof));
    json_close_object(out);
}

void write_fixtures(struct json_writer *out, const struct street *street, int roof, int64_t now_ms)
{
    json_open_object(out, "street");
    json_write_id(out, "id", street->id);
    json_write_text(out, "name", street->name);
    json_close_object(out);
    json_write_integer(out, "own_roof", roof);

    int32_t next = MAX(street->round + 1, round_at(now_ms));
    write_fixture(out, "next", next, roof);
    json_open_array(out, "fixtures");
    for (int ahead = 0; ahead < STREET_ROOFS - 1; ahead++)
        write_fixture(out, NULL, next + ahead, roof);
    json_close_array(out);
}

static void write_ids(struct json_writer *out, const char *key, const struct bird *birds,
                      size_t count)
{
    json_open_array(out, key);
    for (size_t i = 0; i < count; i++)
        json_write_id(out, NULL, birds[i].id);
    json_close_array(out);
}

void write_own_kit(struct json_writer *out, const struct loft *loft, const struct roof *roof)
{
    struct bird birds[KIT_BIRDS_MAX];
    size_t count = kit_of(loft, birds);
    json_open_object(out, "kit");
    write_ids(out, "birds", birds, count);
    write_strengths(out, "strengths", kit_strengths(birds, count));
    if (roof->has_calls)
        write_calls(out, "calls", roof->calls);
    json_close_object(out);
}

void write_kit_candidates(struct json_writer *out, const struct loft *loft)
{
    struct refusal refusal;
    json_open_object(out, "knacks");
    FOR_EACH_BIRD (bird, loft) {
        if (!bird_is_kept(bird) || !kit_takes(bird, &refusal))
            continue;
        json_open_object(out, decimal_of(bird->id).text);
        for (enum kit_call call = 0; call < CALL_COUNT; call++)
            json_write_rounded(out, vocabulary_word(&call_words, (int)call), kit_knack(bird, call),
                               KNACK_DECIMALS);
        json_close_object(out);
    }
    json_close_object(out);
    struct bird birds[KIT_BIRDS_MAX];
    write_ids(out, "suggested", birds, kit_suggest(loft, birds));
}
