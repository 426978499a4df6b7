#include "support/bots/bot.h"
#include "support/audit/notes.h"

#include "base/memory.h"
#include "support/bots/moves.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

static const double repeat_chance = 0.3; // after a snapshot

// A bird lost so long may come as a ringed stray. With so many lofts missing one, and that share of
// them all, the realm surely finds one.
enum { LONG_LOST_DAYS = 30, MANY_LOFTS = 20, MANY_ONE_IN = 20 };

struct bot_group *bot_group_new(const char *catalog, size_t length)
{
    json_t *parsed = json_loadb(catalog, length, 0, NULL);
    if (!value_at(parsed, "breeds")) {
        json_decref(parsed);
        return NULL;
    }
    struct bot_group *group = memory_new(sizeof *group);
    group->catalog = parsed;
    group->heat_checker = (struct heat_checker){&group->findings, &group->tallies, json_object()};
    return group;
}

void bot_group_free(struct bot_group *group)
{
    struct bot *bot, *next;
    LL_FOREACH_SAFE (group->bots, bot, next) {
        for (struct tab *tab = bot->tabs; tab < bot->tabs + TABS_PER_BOT; tab++) {
            tab_disconnected(tab);
            json_decref(tab->state);
            outbox_free(&tab->outbox);
        }
        json_decref(bot->results);
        loft_history_free(&bot->history);
        free(bot);
    }
    json_decref(group->heat_checker.heats);
    json_decref(group->catalog);
    free(group);
}

struct bot *bot_new(struct bot_group *group, const char *name, uint64_t seed)
{
    struct bot *bot = memory_new(sizeof *bot);
    bot->group = group;
    bot->rng.state = seed;
    bot->results = json_object();
    snprintf(bot->name, sizeof bot->name, "%s", name);
    loft_history_init(&bot->history, &group->findings, bot->name);
    for (int i = 0; i < TABS_PER_BOT; i++) {
        bot->tabs[i].bot = bot;
        snprintf(bot->tabs[i].client, sizeof bot->tabs[i].client, "%s.%d", name, i);
        bot->tabs[i].broadcasts = (struct broadcast_checker){
            bot->tabs[i].client, &group->heat_checker, .outcomes = &group->outcomes};
    }
    group->bot_count++;
    LL_PREPEND(group->bots, bot);
    return bot;
}

void tab_connecting(struct tab *tab, int64_t now_ms)
{
    tab_disconnected(tab);
    tab->connecting_ms = now_ms;
    tab->departures = tab->bot->history.departures;
    for (struct tab *other = tab->bot->tabs; other < tab->bot->tabs + TABS_PER_BOT; other++) {
        if (other->live)
            comparison_open(&other->comparison, tab, other->state);
    }
}

// `value` may be NULL.
static void hold(json_t **place, json_t *value)
{
    json_incref(value);
    json_decref(*place);
    *place = value;
}

void tab_disconnected(struct tab *tab)
{
    tab->live = false;
    tab->prompt = NULL;
    broadcast_checker_reset(&tab->broadcasts);
    hold(&tab->toss_preview, NULL);
    hold(&tab->toss_risks, NULL);
    comparison_close(&tab->comparison);
    for (struct tab *other = tab->bot->tabs; other < tab->bot->tabs + TABS_PER_BOT; other++) {
        if (other->comparison.newcomer == tab && !other->comparison.snapshot)
            comparison_close(&other->comparison);
    }
}

static void show_screen(struct tab *tab, const char *screen)
{
    snprintf(tab->screen, sizeof tab->screen, "%s", screen);
    tab->training = (struct training_watch){0};
}

static bool is_only_player(const struct tab *tab)
{
    for (struct tab *other = tab->bot->tabs; other < tab->bot->tabs + TABS_PER_BOT; other++) {
        if (other != tab && other->effects_issued > 0)
            return false;
    }
    return true;
}

static void take_snapshot(struct tab *tab, json_t *message, int64_t now_ms)
{
    struct bot *bot = tab->bot;
    struct bot_group *group = bot->group;
    int64_t last_id = integer_at(message, "last_id");
    findings_check(&group->findings, PROMISE_KEPT, outbox_explains(&tab->outbox, last_id),
                   "%s: command %" PRId64 " was acknowledged, and the snapshot's last is %" PRId64,
                   tab->client, tab->outbox.acknowledged_id, last_id);
    struct arrival arrival = {
        .message = message,
        .catalog = group->catalog,
        .before = tab->state,
        .undisturbed = last_id == tab->outbox.acknowledged_id && is_only_player(tab),
        .departures = tab->departures,
        .asked_ms = tab->connecting_ms,
        .now_ms = now_ms,
    };
    loft_history_check_snapshot(&bot->history, &arrival);
    outbox_resume(&tab->outbox, last_id, rng_chance(&bot->rng, repeat_chance));

    json_decref(tab->state);
    tab->state = json_incref(value_at(message, "state"));
    tab->live = true;
    show_screen(tab, "none");
    group->snapshots++;
    group->catch_ups += event_of(message, "away") != NULL;

    for (struct tab *other = bot->tabs; other < bot->tabs + TABS_PER_BOT; other++) {
        if (other->comparison.newcomer != tab || other->comparison.snapshot)
            continue;
        comparison_expect(&other->comparison, tab->state, tab_unanswered(other));
        comparison_judge(&other->comparison, &group->findings, other->client);
    }
}

// How many times a command leaves its trace or raises its counter.
static int64_t effects_of(const json_t *command)
{
    const json_t *birds = value_at(command, "birds");
    return birds ? (int64_t)json_array_size(birds) : 1;
}

static void follow_toss(struct tab *tab, const json_t *command, json_t *result)
{
    if (text_is(command, "type", "toss.preview"))
        hold(&tab->toss_preview, result);
    if (text_is(command, "type", "toss.release") &&
        text_is(tab->toss_preview, "asked.site", text_at(command, "site")))
        hold(&tab->toss_risks, value_at(tab->toss_preview, "birds"));
}

static void follow_rush(struct rush *rush, const json_t *command, bool accepted)
{
    if (text_is(command, "type", "market.buy") && text_is(command, "bird", rush->bird) &&
        integer_at(command, "price") == RUSH_PRICE) {
        rush->bought += accepted;
        rush->refused += !accepted;
    }
}

static void settle_play(struct tab *tab, const struct outbox_entry *entry, const json_t *reply)
{
    struct bot *bot = tab->bot;
    size_t index = moves_index(entry->move);
    follow_rush(&bot->group->rush, entry->command, true_at(reply, "ok"));
    if (!true_at(reply, "ok")) {
        bot->group->moves[index].refused++;
        bot->history.possible[index] -= effects_of(entry->command);
        const char *code = text_at(reply, "error.code");
        bool misread = strcmp(code, "malformed") == 0 || strcmp(code, "unknown_command") == 0 ||
                       strcmp(code, "bad_argument") == 0 || strcmp(code, "repeated") == 0;
        findings_check(&bot->group->findings, PROMISE_REPLIES, !misread, "%s: %s got \"%s\"",
                       tab->client, entry->text, text_at(reply, "error.message"));
        return;
    }
    bot->group->moves[index].accepted++;
    json_t *result = value_at(reply, "result");
    moves_keep_result(entry->move, bot->results, entry->command, result);
    if (entry->move->sequels[0])
        tab->prompt = entry->move;
    broadcast_checker_follow(&tab->broadcasts, entry->command, result);
    follow_toss(tab, entry->command, result);
    if (!entry->move->query)
        outbox_acknowledge(&tab->outbox, entry);
    if (strcmp(entry->move->type, "screen.show") == 0)
        show_screen(tab, text_at(entry->command, "screen"));
}

static void take_reply(struct tab *tab, const json_t *reply)
{
    struct findings *findings = &tab->bot->group->findings;
    struct outbox_entry *entry = outbox_take(&tab->outbox);
    int64_t id = integer_at(reply, "id");
    bool in_order = entry && (id == entry->id || entry->purpose == PURPOSE_NONSENSE);
    findings_check(findings, PROMISE_REPLIES, in_order, "%s: reply %" PRId64 " came out of turn",
                   tab->client, id);
    if (!entry)
        return;

    if (entry->purpose == PURPOSE_PLAY)
        settle_play(tab, entry, reply);
    else if (entry->purpose == PURPOSE_REPEAT)
        findings_check(findings, PROMISE_ONCE,
                       text_is(reply, "error.code", "repeated") ||
                           text_is(reply, "error.code", "rate_limited"),
                       "%s: %s was run a second time", tab->client, entry->text);
    else
        findings_check(findings, PROMISE_REPLIES, *text_at(reply, "error.message"),
                       "%s: %.200s was not refused", tab->client, entry->text);
    outbox_entry_free(entry);

    // A reply has no clock, so nothing tells how many ticks the old flock had.
    if (value_at(reply, "patch.birds"))
        tab->training = (struct training_watch){0};
}

static void count_day(const struct tab *tab, const json_t *update)
{
    struct bot *bot = tab->bot;
    struct bot_group *group = bot->group;
    group->bots_with_long_lost -= bot->has_long_lost;
    bot->has_long_lost = odds_has_lost_bird(tab->state, LONG_LOST_DAYS);
    group->bots_with_long_lost += bot->has_long_lost;
    bool many_lost = group->bots_with_long_lost >= MANY_LOFTS &&
                     group->bots_with_long_lost * MANY_ONE_IN >= group->bot_count;
    odds_count_day(&group->tallies, group->catalog, tab->state, update, many_lost);
}

static void count_chances(struct tab *tab, const json_t *update)
{
    struct bot_group *group = tab->bot->group;
    struct loft_history *history = &tab->bot->history;
    int64_t day = integer_at(event_of(update, "day"), "day");
    if (day > history->tallied_day) {
        history->tallied_day = day;
        count_day(tab, update);
    }
    odds_count_toss(&group->tallies, tab->toss_risks, update);
    if (day) { // a toss is over by the end of its day
        hold(&tab->toss_preview, NULL);
        hold(&tab->toss_risks, NULL);
    }
    // One tab counts for the loft, or its rolls would count twice.
    bool shows_flock = strcmp(tab->screen, "loft") == 0 || strcmp(tab->screen, "outside") == 0;
    if (shows_flock && tab == tab->bot->tabs)
        odds_count_training(&group->tallies, &tab->training, tab->state, update);
}

static void take_news(struct tab *tab, json_t *message, bool reply)
{
    if (reply)
        take_reply(tab, message);
    else
        count_chances(tab, message);
    loft_history_check_news(&tab->bot->history, tab->state, message, tab->departures);

    json_t *patch = value_at(message, "patch");
    mirror_patch(tab->state, patch);
    comparison_follow(&tab->comparison, patch, reply);
    comparison_judge(&tab->comparison, &tab->bot->group->findings, tab->client);
}

void tab_receive(struct tab *tab, const char *text, size_t length, int64_t now_ms)
{
    json_t *message = json_loadb(text, length, JSON_REJECT_DUPLICATES, NULL);
    bool reply = text_is(message, "type", "reply");
    if (!tab->live && text_is(message, "type", "snapshot"))
        take_snapshot(tab, message, now_ms);
    else if (tab->live && (reply || text_is(message, "type", "update")))
        take_news(tab, message, reply);
    else if (tab->live && text_is(message, "type", "broadcast"))
        broadcast_checker_receive(&tab->broadcasts, message);
    else
        findings_check(&tab->bot->group->findings, PROMISE_REPLIES, false,
                       "%s: did not expect %.*s", tab->client, (int)length, text);
    notes_check_privacy(&tab->bot->group->findings, text_at(tab->state, "player.id"), text, length);
    // One tab counts for the loft, but for a catch-up, which only the first to come is told.
    if (tab == tab->bot->tabs || text_is(message, "type", "snapshot"))
        outcomes_count_events(&tab->bot->group->outcomes, message);
    json_decref(message);
}

bool tab_is_live(const struct tab *tab)
{
    return tab->live;
}

size_t tab_unanswered(const struct tab *tab)
{
    return tab->outbox.sent_count;
}

bool tab_is_eager(const struct tab *tab)
{
    const struct outbox_entry *next = tab->outbox.sent;
    bool leads_on = tab->prompt || (next && next->move && next->move->sequels[0]);
    return tab->outbox.waiting || leads_on || value_at(tab->state, "attempt");
}

static struct view view_from(struct tab *tab)
{
    struct bot *bot = tab->bot;
    return (struct view){
        .state = tab->state,
        .catalog = bot->group->catalog,
        .results = bot->results,
        .screen = tab->screen,
        .rng = &bot->rng,
        .counts = bot->group->moves,
        .visiting = value_at(tab->broadcasts.loft, "keeper"),
        .reserved_bird = bot->group->rush.bird,
    };
}

static const char *resend(struct tab *tab)
{
    tab->bot->group->resent++;
    return outbox_resend(&tab->outbox);
}

static const char *issue(struct tab *tab, const struct move *move, json_t *arguments)
{
    tab->effects_issued += !move->query;
    tab->bot->history.possible[moves_index(move)] += effects_of(arguments);
    return outbox_post(&tab->outbox, move, arguments);
}

const char *tab_next(struct tab *tab)
{
    if (tab->outbox.waiting)
        return resend(tab);
    struct view view = view_from(tab);
    json_t *arguments;
    const struct move *move = tab->prompt ? moves_sequel(tab->prompt, &view, &arguments) : NULL;
    tab->prompt = NULL;
    move = move ? move : moves_choose(&view, &arguments);
    return issue(tab, move, arguments);
}

const char *tab_order(struct tab *tab, const char *type, json_t *arguments)
{
    return issue(tab, moves_find(type), arguments);
}

const char *tab_command(struct tab *tab, const char *type)
{
    if (tab->outbox.waiting)
        return resend(tab);
    struct view view = view_from(tab);
    const struct move *move = moves_find(type);
    json_t *arguments = move->plan(&view);
    return arguments ? issue(tab, move, arguments) : NULL;
}

const char *tab_nonsense(struct tab *tab)
{
    if (tab->outbox.waiting)
        return resend(tab);
    struct view view = view_from(tab);
    tab->bot->group->nonsense++;
    return outbox_post_nonsense(&tab->outbox, nonsense_make(&view, tab->outbox.issued_id + 1));
}
