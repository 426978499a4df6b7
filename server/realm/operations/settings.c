#include "realm/operations/settings.h"

#include "base/decimal.h"
#include "base/log.h"
#include "base/memory.h"
#include "protocol/arguments.h"
#include "realm/chat.h"
#include "realm/realm_private.h"
#include "store/admin/settings.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *const switch_list[] = {"off", "on"};
const struct vocabulary switch_words = VOCABULARY(switch_list);
static const char *const admission_list[] = {"open", "invite", "closed"};
const struct vocabulary admission_words = VOCABULARY(admission_list);

#define ONE_LINE(noun, length) .text = {noun, .length_least = 1, .length_most = (length)}
#define PARAGRAPHS(noun, length) .text = {noun, .length_most = (length), .has_lines = true}
#define RANGE(from, to) .type = SETTING_TYPE_WHOLE, .least = (from), .most = (to)
#define SWITCH .type = SETTING_TYPE_SWITCH, .words = &switch_words
#define CHOICE(vocabulary) .type = SETTING_TYPE_CHOICE, .words = &(vocabulary)

const struct setting_rule setting_rules[SETTING_COUNT] = {
    [SETTING_NAME] = {"name", "Identity", "Name",
                      "It heads the welcome page, and names the browser's tab.",
                      ONE_LINE("name", 40), .audience = AUDIENCE_LIVE},
    [SETTING_DESCRIPTION] = {"description", "Identity", "Description",
                             "A sentence or two under the name.", PARAGRAPHS("description", 300),
                             .audience = AUDIENCE_ON_REQUEST},
    [SETTING_MOTD] = {"motd", "Identity", "Message of the day",
                      "Each player sees it until they close it, and again when it changes.",
                      PARAGRAPHS("message", 500), .audience = AUDIENCE_LIVE},
    [SETTING_CONTACT] = {"contact", "Identity", "Contact",
                         "How to reach you, such as an email address. Anyone can read it.",
                         ONE_LINE("contact", 200), .audience = AUDIENCE_ON_REQUEST},
    [SETTING_RULES] = {"rules", "Identity", "Rules",
                       "The welcome page and the form for signing up lead to them.",
                       PARAGRAPHS("text", LONG_TEXT_LENGTH_MAX), .audience = AUDIENCE_ON_REQUEST},
    [SETTING_PRIVACY] = {"privacy", "Identity", "Privacy",
                         "Who you are, and how long you keep logs and backups. The page adds what "
                         "the game itself keeps.",
                         PARAGRAPHS("text", LONG_TEXT_LENGTH_MAX), .audience = AUDIENCE_ON_REQUEST},
    [SETTING_ADMISSION] = {"admission", "Newcomers", "Admission",
                           "Who may start a loft: anyone, those with an invitation, or nobody. "
                           "Those who have one can always log in.",
                           CHOICE(admission_words), .initial = "open", .if_unreadable = "closed",
                           .audience = AUDIENCE_ON_REQUEST},
    [SETTING_CHAT] = {"chat", "Chat", "Chat", "While it is off, only the staff can speak.", SWITCH,
                      .initial = "on", .if_unreadable = "off", .on_change = chat_tell_of_change},
    [SETTING_SLOW_MODE] = {"slow_mode", "Chat", "Slow mode",
                           "The seconds that a player must wait between lines, or 0.",
                           RANGE(0, 3600), .initial = "0", .on_change = chat_tell_of_change},
    [SETTING_CHAT_LEAST_AGE] = {"chat_least_age", "Chat", "Least age for speaking",
                                "The minutes for which a new account can only listen, or 0.",
                                RANGE(0, 30L * 24 * 60), .initial = "0",
                                .on_change = chat_tell_of_change},
};

bool setting_find(const char *name, enum setting *setting, struct refusal *refusal)
{
    static const struct vocabulary names = VOCABULARY_OF(setting_rules, name);
    char *key = memory_copy_text(name);
    for (char *hyphen = key; (hyphen = strchr(hyphen, '-'));)
        *hyphen = '_';
    int index;
    bool found =
        arguments_read_word(&(struct parameter){"setting", WORD(names)}, key, &index, refusal);
    free(key);
    *setting = (enum setting)index;
    return found;
}

const struct setting_value *setting_value(const struct realm *realm, enum setting setting)
{
    return &realm->settings[setting];
}

int64_t setting_number(const struct realm *realm, enum setting setting)
{
    return realm->settings[setting].number;
}

// Each of these returns the value as it is stored, or NULL and a refusal.

static const char *read_whole(const struct setting_rule *rule, const char *typed, int64_t *number,
                              struct refusal *refusal)
{
    char *end;
    *number = strtoll(typed, &end, 10);
    if (!*end && *number >= rule->least && *number <= rule->most)
        return scratch_copy_text(decimal_of(*number).text);
    refusal_set(refusal, "bad_argument", "%s must be a whole number from %" PRId64 " to %" PRId64,
                rule->name, rule->least, rule->most);
    return NULL;
}

static const char *read_word(const struct setting_rule *rule, const char *typed, int64_t *number,
                             struct refusal *refusal)
{
    int word;
    if (!arguments_read_word(&(struct parameter){rule->name, WORD(*rule->words)}, typed, &word,
                             refusal))
        return NULL;
    *number = word;
    return vocabulary_word(rule->words, word);
}

static const char *read_value(const struct setting_rule *rule, const char *typed, int64_t *number,
                              struct refusal *refusal)
{
    if (rule->type == SETTING_TYPE_TEXT)
        return typed[0] ? text_clean(typed, &rule->text, refusal) : "";
    if (rule->type == SETTING_TYPE_WHOLE)
        return read_whole(rule, typed, number, refusal);
    return read_word(rule, typed, number, refusal);
}

// Changes only the value in memory.
static bool hold(struct realm *realm, enum setting setting, const char *typed,
                 struct refusal *refusal)
{
    const struct setting_rule *rule = &setting_rules[setting];
    const char *initial = rule->initial ? rule->initial : "";
    int64_t number = 0;
    const char *text = read_value(rule, typed[0] ? typed : initial, &number, refusal);
    if (!text)
        return false;
    struct setting_value *value = &realm->settings[setting];
    free(value->text);
    *value = (struct setting_value){memory_copy_text(text), number,
                                    .is_default = strcmp(text, initial) == 0};
    return true;
}

static void hold_valid(struct realm *realm, enum setting setting, const char *value)
{
    bool is_valid = hold(realm, setting, value, &(struct refusal){0});
    assert(is_valid);
    (void)is_valid;
}

bool setting_change(struct realm *realm, enum setting setting, const char *typed,
                    struct refusal *refusal)
{
    const char *name = setting_rules[setting].name;
    const struct setting_value *value = &realm->settings[setting];
    if (value->is_fixed)
        return refuse(refusal, "fixed",
                      "%s is fixed by the daemon's --%s; start it without that to change it here",
                      name, name);
    if (!hold(realm, setting, typed, refusal))
        return false;
    stored_setting_write(realm->store, name, value->is_default ? "" : value->text);
    if (setting_rules[setting].on_change)
        setting_rules[setting].on_change(realm);
    return true;
}

void setting_fix(struct realm *realm, enum setting setting, const char *value)
{
    hold_valid(realm, setting, value);
    realm->settings[setting].is_fixed = true;
}

void settings_put(const struct realm *realm, enum setting_audience audience, cJSON *object)
{
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const struct setting_rule *rule = &setting_rules[i];
        const struct setting_value *value = &realm->settings[i];
        if (rule->audience < audience || value->is_default)
            continue;
        if (rule->type == SETTING_TYPE_WHOLE)
            json_put_integer(object, rule->name, value->number);
        else if (rule->type == SETTING_TYPE_SWITCH)
            json_put_boolean(object, rule->name, value->number);
        else
            json_put_constant(object, rule->name, value->text);
    }
}

// A value that was damaged, or mistyped by hand, does not keep the realm from opening.
static void load(struct realm *realm, enum setting setting)
{
    const struct setting_rule *rule = &setting_rules[setting];
    struct store_mark mark = store_mark(realm->store);
    char *stored = stored_setting_read(realm->store, rule->name);
    struct refusal problem;
    if (store_recover(realm->store, mark, problem.message) ||
        !hold(realm, setting, stored, &problem)) {
        hold_valid(realm, setting, rule->if_unreadable ? rule->if_unreadable : "");
        LOG(LOG_ERROR, "setting_unreadable", "setting", rule->name, "cause", problem.message,
            "used", realm->settings[setting].text);
    }
    free(stored);
}

void settings_load(struct realm *realm)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        load(realm, setting);
}

void settings_free(struct realm *realm)
{
    for (size_t i = 0; i < SETTING_COUNT; i++)
        free(realm->settings[i].text);
}
