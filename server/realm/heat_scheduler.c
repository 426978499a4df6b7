#include "realm/heat_scheduler.h"

#include "game/core/gold.h"
#include "realm/chat.h"
#include "realm/damage.h"
#include "realm/offline_change.h"
#include "store/heats.h"
#include "store/standings.h"
#include "views/heats.h"

enum {
    FRAMES_APART_MS = 2000,
    FRAMES_APART_REAL_MS = 200, // in a realm that is sped up
};

static void set_frame_alarm(const struct audience *audience)
{
    const struct realm *realm = audience->realm;
    int64_t due_ms = realm_game_ms(realm) + FRAMES_APART_MS;
    realm->host.alarm_set(audience->alarm,
                          realm_real_ms_until(realm, due_ms, FRAMES_APART_REAL_MS));
}

static void send_frame(void *owner)
{
    const struct audience *audience = owner;
    struct realm *realm = audience->realm;
    struct heat heat;
    if (!heats_load(realm->store, audience->subject_id, &heat) || heat.phase != PHASE_RUNNING)
        return;
    audience_tell(audience, "frame",
                  heat_frame_json(&realm->row.dice_key, &heat, realm_game_ms(realm)));
    set_frame_alarm(audience);
}

static void start_frames(struct audience *audience, const struct heat *heat)
{
    const struct realm_host *host = &audience->realm->host;
    if (heat->phase != PHASE_RUNNING || audience->alarm)
        return;
    audience->alarm = host->alarm_new(host->context, send_frame, audience);
    set_frame_alarm(audience);
}

void steward_seat(struct seat *seat, const struct heat *heat)
{
    start_frames(audience_join(seat, SUBJECT_HEAT, heat->id), heat);
}

void steward_show(struct realm *realm, int64_t heat_id)
{
    struct audience *audience = audience_find(realm, SUBJECT_HEAT, heat_id);
    struct heat heat;
    if (!audience || !heats_load(realm->store, heat_id, &heat))
        return;
    audience_tell(audience, "heat", heat_json(&realm->row.dice_key, &heat, realm_game_ms(realm)));
    start_frames(audience, &heat);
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
    struct errand errand;
    if (errand_begin(&errand, realm, runner->keeper_id)) {
        come_home(&errand.change, heat, runner);
        errand_finish(&errand);
    }

    struct leaderboard leaderboard = {contests[heat->contest].board, season_at(heat->starts_ms)};
    standings_add(realm->store, leaderboard, runner->keeper_id,
                  contest_points(heat->contest, runner->place), runner->place == 1);
    tell_of_honours(realm, heat, runner);
}

void steward_bring_home_late(struct realm *realm, struct change *change)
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
        steward_show(realm, heat->id);
    } else {
        heats_mark_settled(realm->store, heat->id, realm_game_ms(realm));
        steward_show(realm, heat->id);
        for (size_t i = 0; i < heat->count; i++) {
            if (heat->runners[i].keeper_id && !heat->runners[i].keeper_has_left)
                bring_home(realm, heat, &heat->runners[i]);
        }
    }
}

// One heat at a time, so that a race of thousands never holds up the loop. One that cannot be read
// is passed over until the next start.
static void ring(void *owner)
{
    struct realm *realm = owner;
    struct heat heat;
    struct store_mark mark = store_mark(realm->store);
    struct heat_turn turn = heats_next_turn(realm->store, realm->passed_over);
    if (turn.id && turn.due_ms <= realm_game_ms(realm) && heats_load(realm->store, turn.id, &heat))
        move_on(realm, &heat);
    else if (damage_was_met(realm, mark, "heat") && turn.id)
        realm->passed_over = turn;
    steward_set_alarm(realm);
}

void steward_set_alarm(struct realm *realm)
{
    struct store_mark mark = store_mark(realm->store);
    struct heat_turn turn = heats_next_turn(realm->store, realm->passed_over);
    if (!damage_was_met(realm, mark, "heats") && realm->steward && turn.id)
        realm->host.alarm_set(realm->steward, realm_real_ms_until(realm, turn.due_ms, 1));
}

void steward_start(struct realm *realm)
{
    realm->steward = realm->host.alarm_new(realm->host.context, ring, realm);
    steward_set_alarm(realm);
}

void steward_stop(struct realm *realm)
{
    if (realm->steward)
        realm->host.alarm_free(realm->steward);
    realm->steward = NULL;
}
