// Commands for the street: joining and leaving one, the kit and its calls, the table and replays.

#include "views/street.h"

#include "commands/handlers.h"
#include "game/economy/decorations.h"
#include "game/street/computer_lofts.h"
#include "realm/street/links.h"
#include "realm/street/membership.h"
#include "realm/street/scheduler.h"
#include "store/lofts.h"
#include "store/street/mixes.h"
#include "store/street/streets.h"

static bool is_admitted(struct call *call)
{
    return street_admits(call->realm, call->player_id, &call->change->loft, &call->change->refusal);
}

static bool is_on_a_street(struct call *call)
{
    return streets_find_of(call->store, call->player_id) ||
           refuse(&call->change->refusal, "not_on_street", "You are on no street. Join one first.");
}

bool handle_street_found(struct call *call)
{
    if (!is_admitted(call))
        return false;
    street_found(call->realm, call->player_id);
    street_scheduler_set_timer(call->realm);
    return true;
}

static bool join_by_invitation(struct call *call, const char *code)
{
    struct refusal *refusal = &call->change->refusal;
    struct street_invitation invitation;
    return links_open_invitation(call->realm, code, &invitation, refusal) && is_admitted(call) &&
           street_join(call->realm, call->player_id, invitation.street.id, refusal);
}

bool handle_street_invite(struct call *call)
{
    if (!is_on_a_street(call))
        return false;
    int64_t id = streets_find_of(call->store, call->player_id);
    call->result = cJSON_CreateObject();
    json_put_text(call->result, "invitation",
                  links_invitation_code(call->realm, id, call->player_id));
    return true;
}

bool handle_street_join(struct call *call, const struct street_join_args *args)
{
    if (args->has_invitation)
        return join_by_invitation(call, args->invitation);
    int64_t id = streets_find_room(call->store, call->player_id);
    if (!id)
        return handle_street_found(call);
    return is_admitted(call) &&
           street_join(call->realm, call->player_id, id, &call->change->refusal);
}

bool handle_street_leave(struct call *call)
{
    if (!is_on_a_street(call))
        return false;
    street_remove_keeper(call->realm, call->player_id);
    streets_note_leaver(call->store, call->player_id, season_at(call->now_ms));
    return kit_choose(call->change, &(struct bird_ids){0});
}

bool handle_street_set_kit(struct call *call, const struct street_set_kit_args *args)
{
    if (!args->has_birds && !args->has_calls)
        return refuse(&call->change->refusal, "bad_argument",
                      "Give the kit's \"birds\", its \"calls\", or both.");
    if (!is_on_a_street(call) || (args->has_birds && !kit_choose(call->change, &args->birds)))
        return false;
    if (args->has_calls) {
        struct calls calls;
        for (int pass = 0; pass < MIX_PASSES; pass++)
            calls.of[pass] = args->calls[pass];
        streets_seal_calls(call->store, call->player_id, calls);
    }
    street_tell_keeper_of_change(call->realm, call->player_id);
    return true;
}

struct page {
    struct call *call;
    struct json_writer out;
};

static void write_summary(void *context, const struct mix *mix)
{
    struct page *page = context;
    json_open_object(&page->out, NULL);
    write_mix_summary(&page->out, mix, page->call->player_id);
    json_close_object(&page->out);
}

// What can be seen of a neighbour's loft from one's own roof. It loads none that sleeps.
static void write_sight(struct page *page, struct street *street, int roof)
{
    const struct call *call = page->call;
    struct street_keeper *keeper = &street->roofs[roof].keeper;
    const struct awake_loft *awake = awake_loft_find(call->realm, keeper->id);
    int flying = 0;
    if (!keeper->id) {
        struct computer_loft loft = {realm_dice_key(call->realm), street->id, roof, street->season};
        flying = computer_loft_flying(loft, call->now_ms);
    } else if (awake) {
        keeper->paint = decorations_paint(awake->loft.on_show);
        FOR_EACH_BIRD (bird, &awake->loft)
            flying += bird->status == BIRD_OUTSIDE;
    } else {
        keeper->paint = lofts_paint(call->store, keeper->id);
    }
    json_write_integer(&page->out, "flying", flying);
    json_write_if_true(&page->out, "online", awake);
    json_write_if_true(&page->out, "blocked",
                       keeper->id && relations_find(call->store, call->player_id, keeper->id) ==
                                         RELATION_BLOCK);
}

static void write_form(struct json_writer *out, const struct roof_form *form)
{
    if (form->count > 0)
        write_strengths(out, "strengths", form->strengths);
    json_open_array(out, "recent_calls");
    for (size_t i = 0; i < form->count; i++)
        write_calls(out, NULL, form->calls[i]);
    json_close_array(out);
}

static void write_street(struct page *page, struct street *street)
{
    const struct call *call = page->call;
    struct json_writer *out = &page->out;
    struct roof_form forms[STREET_ROOFS];
    mixes_read_forms(call->store, street, forms);
    json_open_array(out, "roofs");
    for (int roof = 0; roof < STREET_ROOFS; roof++) {
        json_open_object(out, NULL);
        write_sight(page, street, roof);
        write_roof(out, street, roof);
        write_form(out, &forms[roof]);
        json_close_object(out);
    }
    json_close_array(out);

    int own_roof = street_roof_of(street, call->player_id);
    write_fixtures(out, street, own_roof, call->now_ms);
    write_own_kit(out, &call->change->loft, &street->roofs[own_roof]);
    json_open_array(out, "latest");
    mixes_read_of_round(call->store, realm_dice_key(call->realm), street->id, street->round,
                        write_summary, page);
    json_close_array(out);
}

static void write_no_street(struct page *page)
{
    json_open_array(&page->out, "roofs");
    json_close_array(&page->out);
    if (!is_admitted(page->call))
        write_refusal(&page->out, "refusal", &page->call->change->refusal);
}

bool handle_street_read(struct call *call)
{
    struct page page = {call, json_begin_object()};
    int32_t week = season_at(call->now_ms);
    json_write_integer(&page.out, "week", week);
    json_write_integer(&page.out, "week_ends_ms", season_ends_ms(week));
    write_kit_candidates(&page.out, &call->change->loft);

    json_open_array(&page.out, "mixes");
    mixes_read_of_keeper(call->store, realm_dice_key(call->realm), call->player_id, write_summary,
                         &page);
    json_close_array(&page.out);

    struct street street;
    if (street_load_of(call->realm, call->player_id, &street))
        write_street(&page, &street);
    else
        write_no_street(&page);
    call->result = json_finish_as_item(&page.out);
    return true;
}

static bool may_watch(const struct call *call, const struct mix *mix)
{
    return mix->sides[0].keeper.id == call->player_id ||
           mix->sides[1].keeper.id == call->player_id ||
           mix->street_id == streets_find_of(call->store, call->player_id);
}

bool handle_mix_read(struct call *call, const struct mix_read_args *args)
{
    struct mix mix;
    if (!mixes_load(call->store, realm_dice_key(call->realm), args->mix, &mix) ||
        !may_watch(call, &mix))
        return refuse(&call->change->refusal, "no_such_mix",
                      "Your street has no such mix. A replay is kept for two weeks.");
    call->result = mix_json(&mix, call->player_id);
    json_put_text(call->result, "link", links_replay_link(call->realm, &mix));
    return true;
}
