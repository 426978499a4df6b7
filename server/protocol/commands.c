#include "protocol/commands.h"

#include "game/loft/care.h"
#include "game/loft/catch_up.h"
#include "game/loft/dealer.h"
#include "game/loft/flock.h"
#include "game/loft/shop.h"
#include "game/loft/trap.h"
#include "protocol/queries.h"

static const char *const screens[] = {
    [SCREEN_NONE] = "none", [SCREEN_LOFT] = "loft",       [SCREEN_OUTSIDE] = "outside",
    [SCREEN_SHOP] = "shop", [SCREEN_JOURNAL] = "journal",
};
static const struct vocabulary screen_words = VOCABULARY(screens);

static bool show_screen(struct call *call)
{
    call->screen = (enum screen)call->arguments[0].word;
    return true;
}

static bool release(struct call *call)
{
    return flock_release(call->change, &call->arguments[0].birds);
}

static bool recall(struct call *call)
{
    flock_recall(&call->change->loft);
    return true;
}

static bool keep_home(struct call *call)
{
    return flock_keep_home(call->change, call->arguments[0].id);
}

static bool rename_bird(struct call *call)
{
    return care_rename(call->change, call->arguments[0].id, call->arguments[1].name);
}

static bool hand_feed(struct call *call)
{
    return care_hand_feed(call->change);
}

static bool begin_attempt(struct call *call)
{
    return trap_begin(call->change);
}

static bool practise(struct call *call)
{
    return trap_practise(call->change);
}

static bool play_turn(struct call *call)
{
    return trap_play(call->change, (enum trap_move)call->arguments[0].word);
}

static bool buy(struct call *call)
{
    const struct argument *breed = &call->arguments[1];
    const struct argument *sex = &call->arguments[2];
    struct order order = {
        .item = (enum shop_item)call->arguments[0].word,
        .breed = breed->given ? breed->word : SHOP_UNSPECIFIED,
        .sex = sex->given ? sex->word : SHOP_UNSPECIFIED,
    };
    return shop_buy(call->change, order);
}

static bool sell(struct call *call)
{
    return dealer_sell(call->change, &call->arguments[0].birds);
}

static bool dismiss_report(struct call *call)
{
    catch_up_dismiss_report(&call->change->loft);
    return true;
}

#define ID(key) .name = (key), .type = ARGUMENT_ID
#define BIRDS(key) .name = (key), .type = ARGUMENT_BIRDS
#define NAME(key) .name = (key), .type = ARGUMENT_NAME
#define WORD(key, vocabulary) .name = (key), .type = ARGUMENT_WORD, .words = &(vocabulary)

const struct command commands[] = {
    {"screen.show", .run = show_screen, .parameters = {{WORD("screen", screen_words)}}},
    {"flock.release", .run = release, .parameters = {{BIRDS("birds")}}},
    {"flock.recall", .run = recall},
    {"flock.preview", .run = query_odds, .query = true,
     .parameters = {{BIRDS("birds"), .may_be_empty = true}}},
    {"bird.keep_home", .run = keep_home, .parameters = {{ID("bird")}}},
    {"bird.rename", .run = rename_bird, .parameters = {{ID("bird")}, {NAME("name")}}},
    {"loft.hand_feed", .run = hand_feed},
    {"trap.begin", .run = begin_attempt},
    {"trap.practise", .run = practise},
    {"trap.play", .run = play_turn, .parameters = {{WORD("move", trap_move_words)}}},
    {"shop.browse", .run = query_shop, .query = true},
    {"shop.buy", .run = buy,
     .parameters = {{WORD("item", shop_item_words)},
                    {WORD("breed", breed_words), .optional = true},
                    {WORD("sex", sex_words), .optional = true}}},
    {"dealer.sell", .run = sell, .parameters = {{BIRDS("birds")}}},
    {"journal.read", .run = query_journal, .query = true,
     .parameters = {{ID("before"), .optional = true}}},
    {"away.read", .run = query_away, .query = true},
    {"away.dismiss", .run = dismiss_report},
};
const size_t command_count = ARRAY_LENGTH(commands);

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

static bool read_arguments(const cJSON *message, struct call *call, struct refusal *refusal)
{
    enum { ENVELOPE = 2 };
    const char *names[ENVELOPE + COMMAND_PARAMETERS_MAX] = {"id", "type"};
    const cJSON *members[ARRAY_LENGTH(names)];
    const struct parameter *parameters = call->command->parameters;
    size_t count = 0;
    for (; count < COMMAND_PARAMETERS_MAX && parameters[count].name; count++)
        names[ENVELOPE + count] = parameters[count].name;
    if (!json_read_members(message, names, ENVELOPE + count, members, refusal))
        return false;

    for (size_t i = 0; i < count; i++) {
        if (!argument_read(&parameters[i], members[ENVELOPE + i], &call->arguments[i], refusal))
            return false;
    }
    return true;
}

bool command_parse(const char *text, size_t length, struct call *call, struct refusal *refusal)
{
    cJSON *message;
    bool well_formed = json_read_object(text, length, &message, refusal);
    call->id = 0;
    bool has_id =
        json_read_integer(cJSON_GetObjectItem(message, "id"), 1, JSON_INTEGER_MAX, &call->id);
    if (!well_formed)
        return false;
    if (!has_id)
        return refuse(refusal, "malformed",
                      "A command needs an \"id\": a whole number from 1 that rises with each one.");
    return find_command(message, call, refusal) && read_arguments(message, call, refusal);
}
