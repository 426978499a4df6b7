#include "support/audit/mixes.h"

#include "support/bots/mirror.h"

#include <string.h>

// From the manual.
enum { PASSES = 3, BEATS = 70, EACH_REPEAT = -25, ROOFS = 8 };

static const json_t *score_of(const json_t *mix, size_t pass, size_t side)
{
    return json_array_get(value_at(json_array_get(value_at(mix, "passes"), pass), "sides"), side);
}

static const char *beaten_by(const char *call)
{
    if (strcmp(call, "climb") == 0)
        return "cut";
    return strcmp(call, "cut") == 0 ? "drop" : "climb";
}

static int64_t due_score(const json_t *mix, size_t pass, size_t side)
{
    const char *call = text_at(score_of(mix, pass, side), "call");
    const json_t *strengths = value_at(json_array_get(value_at(mix, "sides"), side), "strengths");
    int64_t score = integer_at(strengths, call) + integer_at(score_of(mix, pass, side), "luck");
    if (text_is(score_of(mix, pass, !side), "call", beaten_by(call)))
        score += BEATS;
    for (size_t earlier = 0; earlier < pass; earlier++)
        score += text_is(score_of(mix, earlier, side), "call", call) ? EACH_REPEAT : 0;
    return score;
}

void mixes_check_replay(struct findings *findings, const json_t *mix)
{
    bool adds_up = true;
    int won_by_second = 0;
    for (size_t pass = 0; pass < PASSES; pass++) {
        int64_t first = due_score(mix, pass, 0), second = due_score(mix, pass, 1);
        adds_up &= first != second && integer_at(score_of(mix, pass, 0), "score") == first &&
                   integer_at(score_of(mix, pass, 1), "score") == second;
        won_by_second += second > first;
    }
    int winner = won_by_second >= 2;
    findings_check(findings, PROMISE_MIXES, adds_up && integer_at(mix, "winner") == winner,
                   "mix %s does not follow from its calls, strengths and luck", text_at(mix, "id"));

    const json_t *kit = value_at(json_array_get(value_at(mix, "sides"), !winner), "kit");
    bool is_drawn = value_at(mix, "drawn") && json_array_get(kit, (size_t)integer_at(mix, "drawn"));
    findings_check(findings, PROMISE_MIXES, is_drawn == (json_array_size(kit) > 0),
                   "in mix %s, no bird of the loser's followed", text_at(mix, "id"));
}

void mixes_check_page(struct findings *findings, const json_t *page)
{
    const json_t *roofs = value_at(page, "roofs"), *roof;
    size_t number;
    findings_check(findings, PROMISE_MIXES,
                   json_array_size(roofs) == (value_at(page, "street") ? ROOFS : 0),
                   "a street has %zu roofs", json_array_size(roofs));
    json_array_foreach (roofs, number, roof) {
        int64_t shown = (int64_t)json_array_size(value_at(roof, "recent_calls"));
        findings_check(findings, PROMISE_MIXES,
                       !value_at(roof, "calls") &&
                           (true_at(roof, "computer") || shown == integer_at(roof, "flown")),
                       "roof %zu of street %s shows calls that it has not flown", number,
                       text_at(page, "street.id"));
    }
}
