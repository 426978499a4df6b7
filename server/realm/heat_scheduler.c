#include "realm/heat_scheduler.h"

#include "game/core/gold.h"
#include "realm/chat.h"
#include "realm/damage.h"
#include "realm/offline_change.h"
#include "realm/realm_private.h"
#include "store/contests/heats.h"
#include "store/contests/standings.h"
#include "views/heats.h"

enum {
    FRAMES_APART_MS = 2000,
    FRAMES_APART_REAL_MS = 200, // in a realm that is sped up
};

static void set_frame_timer(const struct topic *topic)
{
    const struct realm *realm = topic->realm;
    int64_t due_ms = realm_game_ms(realm) + FRAMES_APART_MS;
    realm->host.timer_set(topic->timer, realm_real_ms_until(realm, due_ms, FRAMES_APART_REAL_MS));
}

static void send_frame(void *owner)
{
    const struct topic *topic = owner;
    struct realm *realm = topic->realm;
    struct heat heat;
    if (!heats_load(realm->store, topic->subject_id, &heat) || heat.phase != PHASE_RUNNING)
        return;
    topic_publish(topic, "frame",
                  heat_frame_json(&realm->row.dice_key, &heat, realm_game_ms(realm)));
    set_frame_timer(topic);
}

static void start_frames(struct topic *topic, const struct heat *heat)
{
    const struct realm_host *host = &topic->realm->host;
    if (heat->phase != PHASE_RUNNING || topic->timer)
        return;
    topic->timer = host->timer_new(host->context, send_frame, topic);
    set_frame_timer(topic);
}

void heat_scheduler_subscribe(struct realm *realm, struct subscriber *subscriber,
                              const struct heat *heat)
{
    start_frames(topic_subscribe(realm, subscriber, TOPIC_HEAT, heat->id), heat);
}

void heat_scheduler_publish(struct realm *realm, int64_t heat_id)
{
    struct topic *topic = topic_find(realm, TOPIC_HEAT, heat_id);
    struct heat heat;
    if (!topic || !heats_load(realm->store, heat_id, &heat))
        return;
    topic_publish(topic, "heat", heat_json(&realm->row.dice_key, &heat, realm_game_ms(realm)));
    start_frames(topic, &heat);
}

void heat_scheduler_publish_heats_of(struct realm *realm, const struct loft *loft)
{
    FOR_EACH_BIRD (bird, loft)
        heat_scheduler_publish(realm, bird->heat);
}

static void tell_of_honours(struct realm *realm, const struct heat *heat,
                            const struct runner *runner)
{
    const char *division = contests[heat->contest].name;
    if (runner->place != 1 || heat->contest == CONTEST_SHOW)
        return;
    if (standings_offer_record(realm->store, heat->contest, runner))
        chat_tell_news(realm, runner->keeper_id, "set a %s record of %s metres a minute with %s.",
                       division, grouped_digits((int64_t)runner->score).text, runner->name);
    else if (heat->contest == CONTEST_CLASSIC)
        chat_tell_news(realm, runner->keeper_id, "won a heat of the %s with %s.", division,
                       runner->name);
}

static void come_home(struct change *change, const struct heat *heat, const struct runner *runner)
{
    struct bird *bird = loft_bird(&change->loft, runner->bird.id);
    if (bird && bird->heat == heat->id && bird_is_entered(bird))
        contest_come_home(change, heat->contest, bird, runner->place, runner->score);
}

// A loft that is set aside has its points now, and its bird and prize once it is mended.
static void bring_home(struct realm *realm, const struct heat *heat, const struct runner *runner)
{
    struct offline_change offline;
    if (offline_change_begin(&offline, realm, runner->keeper_id)) {
        come_home(&offline.change, heat, runner);
        offline_change_finish(&offline);
    }

    struct leaderboard leaderboard = {contests[heat->contest].board, season_at(heat->starts_ms)};
    standings_add(realm->store, leaderboard, runner->keeper_id,
                  contest_points(heat->contest, runner->place), runner->place == 1);
    tell_of_honours(realm, heat, runner);
}

void heat_scheduler_bring_home_late(struct realm *realm, struct change *change)
{
    FOR_EACH_BIRD (bird, &change->loft) {
        struct heat heat;
        struct store_mark mark = store_mark(realm->store);
        bool is_over = heats_load(realm->store, bird->heat, &heat) && heat.phase == PHASE_SETTLED;
        damage_was_met(realm, mark, "heat");
        for (size_t i = 0; is_over && i < heat.count; i++) {
            if (heat.runners[i].bird.id == bird->id)
                come_home(change, &heat, &heat.runners[i]);
        }
    }
}

// A heat that all have withdrawn from still runs, for any who watch it.
static void move_on(struct realm *realm, struct heat *heat)
{
    if (heat->phase == PHASE_OPEN) {
        heat_start(&realm->row.dice_key, heat);
        heats_save_start(realm->store, heat);
        heat_scheduler_publish(realm, heat->id);
    } else {
        heats_mark_settled(realm->store, heat->id, realm_game_ms(realm));
        heat_scheduler_publish(realm, heat->id);
        for (size_t i = 0; i < heat->count; i++) {
            if (heat->runners[i].keeper_id && !heat->runners[i].keeper_has_left)
                bring_home(realm, heat, &heat->runners[i]);
        }
    }
}

// One heat at a time, so that a race of thousands never holds up the loop. One that cannot be read
// is passed over until the next start.
static void on_timer(void *owner)
{
    struct realm *realm = owner;
    struct heat heat;
    struct store_mark mark = store_mark(realm->store);
    struct heat_turn turn = heats_next_turn(realm->store, realm->passed_over);
    if (turn.id && turn.due_ms <= realm_game_ms(realm) && heats_load(realm->store, turn.id, &heat))
        move_on(realm, &heat);
    else if (damage_was_met(realm, mark, "heat") && turn.id)
        realm->passed_over = turn;
    heat_scheduler_set_timer(realm);
}

void heat_scheduler_set_timer(struct realm *realm)
{
    struct store_mark mark = store_mark(realm->store);
    struct heat_turn turn = heats_next_turn(realm->store, realm->passed_over);
    if (!damage_was_met(realm, mark, "heats") && realm->heat_timer && turn.id)
        realm->host.timer_set(realm->heat_timer, realm_real_ms_until(realm, turn.due_ms, 1));
}

void heat_scheduler_start(struct realm *realm)
{
    realm->heat_timer = realm->host.timer_new(realm->host.context, on_timer, realm);
    heat_scheduler_set_timer(realm);
}

void heat_scheduler_stop(struct realm *realm)
{
    if (realm->heat_timer)
        realm->host.timer_free(realm->heat_timer);
    realm->heat_timer = NULL;
}
