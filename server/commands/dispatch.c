#include "commands/dispatch.h"

#include "commands/career_commands.h"
#include "commands/contests.h"
#include "commands/families.h"
#include "commands/journal.h"
#include "commands/keepers.h"
#include "commands/lab.h"
#include "commands/leaderboards.h"
#include "commands/loft_commands.h"
#include "commands/offers.h"
#include "commands/pets.h"
#include "commands/statement.h"
#include "commands/talk.h"
#include "commands/trade.h"
#include "game/breeding/studbook.h"
#include "game/contests/contests.h"
#include "game/core/guide.h"
#include "game/economy/shop.h"
#include "game/flying/toss.h"
#include "game/market/market.h"
#include "game/market/search.h"
#include "game/pets/lab/sandbox.h"
#include "game/pets/tricks.h"
#include "game/strays/trap.h"
#include "protocol/json_reading.h"
#include "realm/metrics.h"
#include "store/chat.h"

#include <assert.h>

#define CONTEST WORD("contest", contest_words)
#define PRICE(key) WHOLE(key, 1, MARKET_PRICE_MAX)
#define PRICE_SEEN WHOLE("price", 0, 1000000000), .is_price_seen = true, .optional = true
#define LISTED_PRICE_SEEN PRICE("price"), .is_price_seen = true
#define AT_LEAST(stat) WHOLE(stat, 0, SCORE_MAX), .optional = true
#define SPECIES WORD("species", species_words)

const struct command commands[] = {
    {"screen.show", .run = command_show_screen, .parameters = {{WORD("screen", screen_words)}}},
    {"flock.release", .run = command_release, .parameters = {{BIRDS("birds")}}},
    {"flock.recall", .run = command_recall},
    {"flock.preview", .run = query_odds, .query = true,
     .parameters = {{BIRDS("birds"), .may_be_empty = true}}},
    {"bird.keep_home", .run = command_keep_home, .parameters = {{ID("bird")}}},
    {"bird.rename", .run = command_rename_bird, .parameters = {{ID("bird")}, {NAME("name")}}},
    {"loft.hand_feed", .run = command_hand_feed},
    {"trap.begin", .run = command_begin_attempt},
    {"trap.practise", .run = command_practise},
    {"trap.play", .run = command_play_turn, .parameters = {{WORD("move", trap_move_words)}}},
    {"shop.browse", .run = query_shop, .query = true},
    {"shop.buy", .run = command_buy,
     .parameters = {{WORD("item", shop_item_words)},
                    {WORD("breed", breed_words), .optional = true},
                    {WORD("sex", sex_words), .optional = true},
                    {WORD("decoration", decoration_words), .optional = true},
                    {ID("bird"), .optional = true},
                    {PRICE_SEEN}}},
    {"dealer.sell", .run = command_sell, .parameters = {{BIRDS("birds")}, {PRICE_SEEN}}},
    {"statement.read", .run = query_statement, .query = true,
     .parameters = {{WHOLE("month", 1, 1000000), .optional = true}}},
    {"journal.read", .run = query_journal, .query = true,
     .parameters = {{ID("before"), .optional = true}}},
    {"away.read", .run = query_away, .query = true},
    {"away.dismiss", .run = command_dismiss_report},
    {"news.read", .run = query_news, .query = true},
    {"news.mark_seen", .run = command_mark_news_seen,
     .parameters = {{WHOLE("through", 0, INT32_MAX)}}},
    {"guide.restart", .run = command_restart_guide},
    {"guide.skip", .run = command_skip_guide},
    {"tip.dismiss", .run = command_dismiss_tip, .parameters = {{WORD("tip", tip_words)}}},

    {"bird.lock", .run = command_lock, .parameters = {{BIRDS("birds")}, {BOOLEAN("locked")}}},
    {"bird.pedigree", .run = query_pedigree, .query = true, .parameters = {{ID("bird")}}},
    {"nest.preview", .run = query_pairing, .query = true,
     .parameters = {{ID("cock")}, {ID("hen")}}},
    {"nest.pair", .run = command_pair, .parameters = {{ID("cock")}, {ID("hen")}, {PRICE_SEEN}}},
    {"toss.preview", .run = query_toss, .query = true, .parameters = {{WORD("site", site_words)}}},
    {"toss.release", .run = command_toss,
     .parameters = {{WORD("site", site_words)}, {BIRDS("birds")}}},
    {"studbook.read", .run = query_studbook, .query = true},
    {"loft.decorate", .run = command_decorate,
     .parameters = {{WORD("decoration", decoration_words)}, {BOOLEAN("on")}}},

    {"contest.preview", .run = query_contest, .query = true, .parameters = {{CONTEST}}},
    {"contest.enter", .run = command_enter, .parameters = {{CONTEST}, {ID("bird")}, {PRICE_SEEN}}},
    {"contest.withdraw", .run = command_withdraw_entry, .parameters = {{ID("bird")}}},
    {"contest.watch", .run = query_heat, .query = true, .parameters = {{ID("heat")}}},
    {"contest.entries", .run = query_entries, .query = true,
     .parameters = {{ID("bird"), .optional = true},
                    {WORD("board", board_words), .optional = true},
                    {ID("before"), .optional = true},
                    {BOOLEAN("unsettled"), .optional = true}}},
    {"leaderboard.read", .run = query_leaderboard, .query = true,
     .parameters = {{WORD("board", board_words)},
                    {WHOLE("season", 1, 1000000), .optional = true},
                    {WHOLE("page", 0, LEADERBOARD_PAGES - 1), .optional = true}}},

    {"market.search", .run = query_market, .query = true,
     .parameters = {{WORD("offer", offer_words), .optional = true},
                    {WORD("breed", breed_words), .optional = true},
                    {WORD("colour", studbook_colour_words), .optional = true},
                    {WORD("sex", sex_words), .optional = true},
                    {BOOLEAN("by_potential"), .optional = true},
                    {PRICE("price_most"), .optional = true},
                    {WORD("sort", search_order_words), .optional = true},
                    {ID("after"), .optional = true},
                    {ID("bird"), .optional = true},
                    {AT_LEAST("speed")},
                    {AT_LEAST("stamina")},
                    {AT_LEAST("navigation")},
                    {AT_LEAST("power")},
                    {AT_LEAST("intelligence")}}},
    {"market.quote", .run = query_quote, .query = true, .parameters = {{PRICE("price")}}},
    {"market.list", .run = command_list, .parameters = {{ID("bird")}, {PRICE("price")}}},
    {"market.withdraw", .run = command_withdraw_offer, .parameters = {{ID("bird")}}},
    {"market.buy", .run = command_buy_listed, .parameters = {{ID("bird")}, {LISTED_PRICE_SEEN}}},
    {"stud.offer", .run = command_offer_stud, .parameters = {{ID("bird")}, {PRICE("price")}}},
    {"stud.pair", .run = command_hire_stud,
     .parameters = {{ID("cock")}, {ID("hen")}, {LISTED_PRICE_SEEN}}},
    {"ringed.send_home", .run = command_send_home, .parameters = {{PRICE_SEEN}}},
    {"ringed.keep", .run = command_keep_ringed},

    {"loft.visit", .run = query_visit, .query = true, .parameters = {{ID("keeper")}}},
    {"watch.stop", .run = query_stop_watching, .query = true},
    {"keeper.find", .run = query_keeper, .query = true,
     .parameters = {{ID("keeper"), .optional = true}, {NAME("name"), .optional = true}}},
    {"keeper.relate", .run = command_relate,
     .parameters = {{ID("keeper")}, {WORD("relation", relation_words)}}},
    {"keepers.list", .run = query_keepers, .query = true},
    {"chat.listen", .run = query_chat, .query = true, .parameters = {{BOOLEAN("on")}}},
    {"chat.say", .run = command_say, .parameters = {{TEXT("text", chat_line_rule)}}},
    {"chat.report", .run = command_report, .parameters = {{ID("line")}}},
    {"mail.read", .run = query_mail, .query = true,
     .parameters = {{ID("before"), .optional = true}}},
    {"mail.mark_read", .run = command_mark_mail_read},

    {"pet.adopt", .run = command_adopt,
     .parameters = {{SPECIES}, {WORD("coat", coat_words)}, {NAME("name")}}},
    {"pet.rename", .run = command_rename_pet, .parameters = {{SPECIES}, {NAME("name")}}},
    {"pet.feed", .run = command_feed,
     .parameters = {{SPECIES}, {WORD("food", food_words)}, {PRICE_SEEN}}},
    {"pet.water", .run = command_water, .parameters = {{SPECIES}}},
    {"pet.climate", .run = command_set_climate,
     .parameters = {{SPECIES}, {WORD("climate", climate_words)}}},
    {"pet.wake", .run = command_wake, .parameters = {{SPECIES}}},
    {"pet.cuddle", .run = command_cuddle, .parameters = {{SPECIES}}},
    {"pet.rest", .run = command_rest, .parameters = {{SPECIES}}},
    {"pet.buy", .run = command_buy_item,
     .parameters = {{SPECIES}, {WORD("item", item_words)}, {PRICE_SEEN}}},
    {"pet.use", .run = command_use_item,
     .parameters = {{SPECIES}, {WORD("item", item_words)}, {BOOLEAN("on")}}},
    {"pet.trace", .run = query_trace, .query = true, .parameters = {{SPECIES}}},
    {"macaw.clean", .run = command_clean},
    {"macaw.fly", .run = command_fly},
    {"macaw.play", .run = command_play},
    {"macaw.swing", .run = command_swing, .parameters = {{NUMBER("amplitude_deg", 5, 60)}}},
    {"macaw.train", .run = command_train, .parameters = {{WORD("trick", trick_words)}}},
    {"macaw.perform", .run = command_perform, .parameters = {{WORD("trick", trick_words)}}},
    {"hedgehog.roll", .run = command_roll,
     .parameters = {{WORD("toy", item_words)}, {NUMBER("speed_m_s", 0.3, 1.4)}}},
    {"hedgehog.explore", .run = command_explore, .parameters = {{WHOLE("distance_m", 100, 1500)}}},
    {"hedgehog.sell_finds", .run = command_sell_finds, .parameters = {{PRICE_SEEN}}},

    // The Lab's ranges keep each experiment to a fraction of a millisecond of the loop's time.
    {"lab.open", .run = query_lab_bench, .query = true, .parameters = {{SPECIES}}},
    {"lab.day", .run = query_lab_day, .query = true,
     .parameters = {{SPECIES},
                    {NUMBER("mass_kg", 0.2, 2)},
                    {NUMBER("temperature_c", LAB_COLDEST_C, LAB_HOTTEST_C)},
                    {NUMBER("night_drop_c", 0, 20)},
                    {WORD("diet", diet_words)},
                    {WHOLE("portions", 0, 8)},
                    {WHOLE("exercise_minutes", 0, 180)},
                    {WHOLE("trip_m", 0, 5000)},
                    {WHOLE("visits", 0, 6)},
                    {WHOLE("days", 1, SANDBOX_DAYS_MAX)}}},
    {"lab.learning", .run = query_lab_learning, .query = true,
     .parameters = {{WHOLE("sessions", 1, LAB_SESSIONS_MAX)},
                    {WHOLE("stamina", 0, 100)},
                    {NUMBER("hours_between", 0, 72)}}},
    {"lab.swing", .run = query_lab_swing, .query = true,
     .parameters = {{NUMBER("length_m", 0.2, 3)},
                    {NUMBER("amplitude_deg", 1, 90)},
                    {NUMBER("damping_per_s", 0, 2)}}},
    {"lab.ball", .run = query_lab_ball, .query = true,
     .parameters = {{NUMBER("speed_m_s", 0.1, 3)}, {NUMBER("rolling_resistance", 0.01, 0.3)}}},
    {"lab.checks", .run = query_lab_checks, .query = true, .parameters = {{SPECIES}}},
};
const size_t command_count = ARRAY_LENGTH(commands);
static_assert(ARRAY_LENGTH(commands) <= COUNTS_MAX, "the metrics count each command");

static bool find_command(const cJSON *message, struct call *call, struct refusal *refusal)
{
    static const struct vocabulary types = VOCABULARY_OF(commands, type);
    const char *type = cJSON_GetStringValue(cJSON_GetObjectItem(message, "type"));
    if (!type)
        return refuse(refusal, "malformed", "A command needs a \"type\", in a string.");
    int index = vocabulary_find(&types, type);
    if (index == VOCABULARY_UNKNOWN)
        return refuse(refusal, "unknown_command", "There is no command \"%s\".",
                      json_quotable(type));
    call->command = &commands[index];
    return true;
}

static int64_t id_of(const cJSON *message)
{
    int64_t id = 0;
    json_read_integer(cJSON_GetObjectItem(message, "id"), 1, JSON_INTEGER_MAX, &id);
    return id;
}

int64_t command_id(const char *text, size_t length)
{
    return id_of(cJSON_ParseWithLength(text, length));
}

bool command_parse(const char *text, size_t length, struct call *call, struct refusal *refusal)
{
    static const char *const envelope[] = {"id", "type", NULL};
    cJSON *message;
    bool well_formed = json_read_object(text, length, &message, refusal);
    call->id = id_of(message);
    if (!well_formed)
        return false;
    if (call->id == 0)
        return refuse(refusal, "malformed",
                      "A command needs an \"id\": a whole number from 1 that rises with each one.");
    return find_command(message, call, refusal) &&
           arguments_read(message, envelope, call->command->parameters, call->arguments, refusal);
}
