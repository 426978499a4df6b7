// A neighbour: visits lofts, follows and blocks keepers, chats, and reads the mail.

#include "support/bots/mirror.h"
#include "support/bots/moves.h"

static const json_t *any_keeper(const struct view *view)
{
    const char *list = RNG_WORD(view->rng, "online", "online", "recent", "known");
    return rng_item(view->rng, value_at(plan_result(view, "keepers.list"), list));
}

// Mostly the loft that it is watching, so that the patched view is compared with a fresh one.
static json_t *visit(const struct view *view)
{
    bool again = view->visiting && rng_chance(view->rng, 0.7);
    return json_pack("{sO}", "keeper", value_at(again ? view->visiting : any_keeper(view), "id"));
}

static json_t *find(const struct view *view)
{
    const json_t *keeper = any_keeper(view);
    if (rng_chance(view->rng, 0.5))
        return json_pack("{sO}", "name", value_at(keeper, "name"));
    return json_pack("{sO}", "keeper", value_at(keeper, "id"));
}

static json_t *relate(const struct view *view)
{
    const json_t *keeper = any_keeper(view);
    return json_pack("{sOss}", "keeper", value_at(keeper, "id"), "relation",
                     RNG_WORD(view->rng, "follow", "block", "none"));
}

// The town's, or else that of its street or of a loft. A visitor mostly keeps to its host's, and so
// finds its own note there.
static json_t *on_any_channel(const struct view *view, json_t *arguments)
{
    const json_t *host = view->visiting ? view->visiting : any_keeper(view);
    if (host && rng_chance(view->rng, view->visiting ? 0.9 : 0.2)) {
        json_object_set_new(arguments, "channel", json_string("loft"));
        json_object_set(arguments, "keeper", value_at(host, "id"));
    } else if (value_at(plan_result(view, "street.read"), "street") && rng_chance(view->rng, 0.4)) {
        json_object_set_new(arguments, "channel", json_string("street"));
    }
    return arguments;
}

static json_t *listen_or_stop(const struct view *view)
{
    return on_any_channel(view, json_pack("{sb}", "on", rng_chance(view->rng, 0.6)));
}

static json_t *say(const struct view *view)
{
    return true_at(view->state, "player.guest")
               ? NULL
               : on_any_channel(view, json_pack("{ss}", "text", plan_name(view)));
}

static json_t *delete_own_note(const struct view *view)
{
    size_t i;
    const json_t *line;
    json_array_foreach (value_at(plan_result(view, "chat.listen"), "lines"), i, line) {
        if (text_is(line, "channel", "loft") &&
            text_is(line, "keeper_id", text_at(view->state, "player.id")))
            return json_pack("{sO}", "line", value_at(line, "id"));
    }
    return NULL;
}

static json_t *report(const struct view *view)
{
    const json_t *lines = value_at(plan_result(view, "chat.listen"), "lines");
    return json_pack("{sO}", "line", value_at(rng_item(view->rng, lines), "id"));
}

static json_t *report_keeper(const struct view *view)
{
    return json_pack("{sOssss}", "keeper", value_at(any_keeper(view), "id"), "about",
                     RNG_WORD(view->rng, "name", "loft", "strain"), "reason", plan_name(view));
}

static json_t *report_bird(const struct view *view)
{
    const json_t *listings = value_at(plan_result(view, "market.search"), "listings");
    return json_pack("{sO}", "bird", value_at(rng_item(view->rng, listings), "id"));
}

static json_t *if_mail(const struct view *view)
{
    return plan_if(integer_at(view->state, "loft.unread_mail") > 0);
}

const struct move town_moves[] = {
    {"keepers.list", 2, .plan = plan_always, .query = true, .consulted = true,
     .sequels = {"loft.visit"}},
    {"loft.visit", 10, .plan = visit, .query = true, .sequels = {"chat.say"}},
    {"watch.stop", 2, .plan = plan_always, .query = true},
    {"keeper.find", 1, .plan = find, .query = true},
    {"keeper.relate", 1, .plan = relate},
    {"chat.listen", 3, .plan = listen_or_stop, .query = true, .consulted = true,
     .sequels = {"chat.delete"}},
    {"chat.say", 3, .plan = say, .sequels = {"chat.listen"}},
    {"chat.delete", 2, .plan = delete_own_note, .needs = NEEDS_MONTHS, .sequels = {"chat.listen"}},
    {"chat.report", 1, .plan = report},
    {"keeper.report", 1, .plan = report_keeper},
    {"bird.report", 1, .plan = report_bird},
    {"mail.read", 10, .plan = if_mail, .query = true, .sequels = {"mail.mark_read"}},
    {"mail.mark_read", 2, .plan = if_mail},
    {0},
};
