#include "support/audit/onlooker.h"

#include "support/bots/mirror.h"

#include <string.h>

// All that a visitor may be told, with a space on either side of each word.
static const char public_parts[] = " keeper loft birds nests toss ";
static const char public_of_loft[] =
    " day weather has_trap perches nest_boxes strays_caught on_show race_wins"
    " first_rosettes second_rosettes third_rosettes ";
static const char public_of_bird[] =
    " name ring breed cross blood sex looks origin sire dam inbreeding chicks longest_toss_km"
    " show_quality speed stamina navigation power intelligence status hatched_on_day price races"
    " race_wins best_velocity shows rosettes ";
static const char public_events[] =
    " day training hawk hatched fledged toss_return lost walked_in retired ";

static bool is_among(const char *word, const char *words)
{
    size_t length = strlen(word);
    for (const char *at = strstr(words + 1, word); at && length; at = strstr(at + 1, word)) {
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    }
    return false;
}

// The first key that is not among them, or NULL.
static const char *other_key(json_t *object, const char *words)
{
    const char *key;
    const json_t *value;
    json_object_foreach (object, key, value) {
        if (!is_among(key, words))
            return key;
    }
    return NULL;
}

// `view` is a whole one or a patch. Either may be NULL.
static void check_privacy(const struct onlooker *onlooker, json_t *view, const json_t *events)
{
    const char *secret = other_key(view, public_parts);
    secret = secret ? secret : other_key(value_at(view, "loft"), public_of_loft);
    json_t *birds = value_at(view, "birds"), *item;
    const char *id;
    json_object_foreach (birds, id, item)
        secret = secret ? secret : other_key(item, public_of_bird);
    size_t i;
    json_array_foreach (events, i, item) {
        if (!is_among(text_at(item, "kind"), public_events))
            secret = text_at(item, "kind");
    }
    findings_check(onlooker->book->findings, PROMISE_VISITS, !secret,
                   "%s: a visit told it of \"%s\"", onlooker->who, secret ? secret : "");
}

static void stop_watching(struct onlooker *onlooker)
{
    json_decref(onlooker->loft);
    onlooker->loft = NULL;
    onlooker->heat[0] = '\0';
}

void onlooker_reset(struct onlooker *onlooker)
{
    stop_watching(onlooker);
    onlooker->listening = false;
}

static void visit(struct onlooker *onlooker, const json_t *state)
{
    json_t *fresh = json_deep_copy(state);
    check_privacy(onlooker, fresh, NULL);
    json_object_del(value_at(fresh, "keeper"), "relation"); // the visitor's own, which no patch has
    if (text_is(onlooker->loft, "keeper.id", text_at(fresh, "keeper.id"))) {
        char difference[MIRROR_DIFFERENCE_BYTES] = "";
        bool differs = mirror_difference(onlooker->loft, fresh, difference);
        findings_check(onlooker->book->findings, PROMISE_VISITS, !differs,
                       "%s: patched, %s in a fresh visit", onlooker->who, difference);
        onlooker->outcomes->of[OUTCOME_VISIT_COMPARED]++;
    }
    stop_watching(onlooker);
    onlooker->loft = fresh;
}

void onlooker_follow(struct onlooker *onlooker, const json_t *command, const json_t *result)
{
    if (text_is(command, "type", "loft.visit")) {
        visit(onlooker, value_at(result, "state"));
    } else if (text_is(command, "type", "contest.watch")) {
        stop_watching(onlooker);
        snprintf(onlooker->heat, sizeof onlooker->heat, "%s", text_at(command, "heat"));
        heats_check_heat(onlooker->book, result);
    } else if (text_is(command, "type", "contest.entries")) {
        heats_check_entries(onlooker->book, result);
    } else if (text_is(command, "type", "watch.stop")) {
        stop_watching(onlooker);
    } else if (text_is(command, "type", "chat.listen")) {
        onlooker->listening = true_at(command, "on");
    }
}

void onlooker_hear(struct onlooker *onlooker, const json_t *broadcast)
{
    const json_t *news = value_at(broadcast, "visit"), *heat = value_at(broadcast, "heat");
    const json_t *frame = value_at(broadcast, "frame");
    int64_t *outcomes = onlooker->outcomes->of;
    bool asked_for;
    if (news) {
        asked_for = text_is(onlooker->loft, "keeper.id", text_at(news, "keeper"));
        check_privacy(onlooker, value_at(news, "patch"), value_at(news, "events"));
        if (asked_for)
            mirror_patch(onlooker->loft, value_at(news, "patch"));
    } else if (heat) {
        asked_for = text_is(heat, "id", onlooker->heat);
        heats_check_heat(onlooker->book, heat);
        outcomes[OUTCOME_HEAT_WATCHED] += text_is(heat, "phase", "settled");
    } else if (frame) {
        asked_for = text_is(frame, "heat", onlooker->heat);
        heats_check_frame(onlooker->book, frame);
        outcomes[OUTCOME_FRAME]++;
    } else {
        asked_for = onlooker->listening;
        outcomes[OUTCOME_CHAT_HEARD] += text_is(broadcast, "line.kind", "said");
    }
    findings_check(onlooker->book->findings, PROMISE_REPLIES, asked_for,
                   "%s: got a broadcast that it had not asked for", onlooker->who);
}
