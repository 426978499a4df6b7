#include "support/audit/broadcast_checker.h"

#include "support/audit/mixes.h"
#include "support/bots/mirror.h"

#include <string.h>

// All that a visitor may be told, with a space on either side of each word.
static const char public_parts[] = " keeper loft birds nests toss ";
static const char public_of_loft[] =
    " day weather has_trap perches nest_boxes strays_caught on_show strain race_wins derby_cups"
    " first_rosettes second_rosettes third_rosettes rings keepsakes macaw_coat ";
static const char public_of_bird[] =
    " name ring breed cross blood sex looks origin sire dam inbreeding chicks longest_toss_km"
    " show_quality type speed stamina navigation power intelligence status hatched_on_day price"
    " races race_wins best_velocity shows rosettes ";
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
static void check_privacy(const struct broadcast_checker *broadcasts, json_t *view,
                          const json_t *events)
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
    findings_check(broadcasts->checker->findings, PROMISE_VISITS, !secret,
                   "%s: a visit told it of \"%s\"", broadcasts->who, secret ? secret : "");
}

static void stop_watching(struct broadcast_checker *broadcasts)
{
    json_decref(broadcasts->loft);
    broadcasts->loft = NULL;
    broadcasts->heat[0] = '\0';
}

void broadcast_checker_reset(struct broadcast_checker *broadcasts)
{
    stop_watching(broadcasts);
    broadcasts->in_town_chat = broadcasts->in_street_chat = broadcasts->at_notes = false;
}

// The channel that a command or a line names.
static bool *listening_to(struct broadcast_checker *broadcasts, const json_t *message)
{
    if (text_is(message, "channel", "street"))
        return &broadcasts->in_street_chat;
    return text_is(message, "channel", "loft") ? &broadcasts->at_notes : &broadcasts->in_town_chat;
}

static void visit(struct broadcast_checker *broadcasts, const json_t *state)
{
    json_t *fresh = json_deep_copy(state);
    check_privacy(broadcasts, fresh, NULL);
    json_object_del(value_at(fresh, "keeper"), "relation"); // the visitor's own, which no patch has
    if (text_is(broadcasts->loft, "keeper.id", text_at(fresh, "keeper.id"))) {
        char difference[MIRROR_DIFFERENCE_BYTES] = "";
        bool differs = mirror_difference(broadcasts->loft, fresh, difference);
        findings_check(broadcasts->checker->findings, PROMISE_VISITS, !differs,
                       "%s: patched, %s in a fresh visit", broadcasts->who, difference);
        broadcasts->outcomes->of[OUTCOME_VISIT_COMPARED]++;
    }
    stop_watching(broadcasts);
    broadcasts->loft = fresh;
}

void broadcast_checker_follow(struct broadcast_checker *broadcasts, const json_t *command,
                              const json_t *result)
{
    if (text_is(command, "type", "loft.visit")) {
        visit(broadcasts, value_at(result, "state"));
    } else if (text_is(command, "type", "contest.watch")) {
        stop_watching(broadcasts);
        snprintf(broadcasts->heat, sizeof broadcasts->heat, "%s", text_at(command, "heat"));
        heats_check_heat(broadcasts->checker, result);
    } else if (text_is(command, "type", "contest.entries")) {
        heats_check_entries(broadcasts->checker, result);
    } else if (text_is(command, "type", "street.read")) {
        mixes_check_page(broadcasts->checker->findings, result);
    } else if (text_is(command, "type", "mix.read")) {
        mixes_check_replay(broadcasts->checker->findings, result);
    } else if (text_is(command, "type", "watch.stop")) {
        stop_watching(broadcasts);
    } else if (text_is(command, "type", "chat.listen") &&
               !text_is(command, "channel", "federation")) {
        *listening_to(broadcasts, command) = true_at(command, "on");
    }
}

void broadcast_checker_receive(struct broadcast_checker *broadcasts, const json_t *broadcast)
{
    const json_t *news = value_at(broadcast, "visit"), *heat = value_at(broadcast, "heat");
    const json_t *frame = value_at(broadcast, "frame");
    int64_t *outcomes = broadcasts->outcomes->of;
    bool asked_for;
    if (news) {
        asked_for = text_is(broadcasts->loft, "keeper.id", text_at(news, "keeper"));
        check_privacy(broadcasts, value_at(news, "patch"), value_at(news, "events"));
        if (asked_for)
            mirror_patch(broadcasts->loft, value_at(news, "patch"));
    } else if (heat) {
        asked_for = text_is(heat, "id", broadcasts->heat);
        heats_check_heat(broadcasts->checker, heat);
        outcomes[OUTCOME_HEAT_WATCHED] += text_is(heat, "phase", "settled");
    } else if (frame) {
        asked_for = text_is(frame, "heat", broadcasts->heat);
        heats_check_frame(broadcasts->checker, frame);
        outcomes[OUTCOME_FRAME]++;
    } else if (value_at(broadcast, "realm") || value_at(broadcast, "street_changed")) {
        asked_for = true; // they need no subscription
    } else if (value_at(broadcast, "line")) {
        asked_for = *listening_to(broadcasts, value_at(broadcast, "line"));
        outcomes[OUTCOME_CHAT_HEARD] += text_is(broadcast, "line.kind", "said");
    } else {
        asked_for = broadcasts->in_town_chat || broadcasts->in_street_chat || broadcasts->at_notes;
    }
    findings_check(broadcasts->checker->findings, PROMISE_REPLIES, asked_for,
                   "%s: got a broadcast that it had not asked for", broadcasts->who);
}
