// Admin commands that read and change the realm's settings.

#include "admin/handlers.h"
#include "realm/operations/profile.h"

#include <string.h>

enum { NAME_COLUMNS = 20, EXCERPT_BYTES = 56, AUDITED_BYTES = 500 };

// How much of a text's first line fits in so many bytes, without cutting a character.
static int excerpt_length(const char *text, size_t bytes_most)
{
    size_t length = strcspn(text, "\n");
    if (length <= bytes_most)
        return (int)length;
    while ((text[bytes_most] & 0xC0) == 0x80)
        bytes_most--;
    return (int)bytes_most;
}

static void print_setting(const struct admin_call *call, enum setting setting)
{
    const struct setting_value *value = setting_value(call->realm, setting);
    int length = excerpt_length(value->text, EXCERPT_BYTES);
    fprintf(call->out, "%-*s %.*s%s%s\n", NAME_COLUMNS, setting_rules[setting].name, length,
            value->text, value->text[length] ? " [...]" : "",
            value->is_fixed  ? " (fixed by its flag)"
            : value->text[0] ? ""
                             : "(not set)");
}

static void put_limits(cJSON *object, const struct setting_rule *rule)
{
    if (rule->type == SETTING_TYPE_TEXT) {
        json_put_constant(object, "kind", rule->text.has_lines ? "paragraphs" : "line");
        json_put_integer(object, "most", rule->text.length_most);
    } else if (rule->type == SETTING_TYPE_WHOLE) {
        json_put_constant(object, "kind", "whole");
        json_put_integer(object, "least", rule->least);
        json_put_integer(object, "most", rule->most);
    } else {
        json_put_constant(object, "kind", "choice");
        cJSON *choices = json_put_array(object, "choices");
        for (int word = 0; word < rule->words->count; word++)
            json_append_constant(choices, vocabulary_word(rule->words, word));
    }
}

static void append_setting(cJSON *list, const struct realm *realm, enum setting setting)
{
    const struct setting_rule *rule = &setting_rules[setting];
    const struct setting_value *value = setting_value(realm, setting);
    cJSON *object = json_append_object(list);
    json_put_constant(object, "name", rule->name);
    json_put_constant(object, "group", rule->group);
    json_put_constant(object, "label", rule->label);
    json_put_constant(object, "help", rule->help);
    put_limits(object, rule);
    json_put_constant(object, "value", value->text);
    json_put_if_true(object, "fixed", value->is_fixed);
}

bool handle_admin_settings(struct admin_call *call, const struct admin_settings_args *args)
{
    cJSON *list = json_put_array(call->result = cJSON_CreateObject(), "settings");
    enum setting setting;
    if (args->has_setting) {
        if (!setting_find(args->setting, &setting, call->refusal))
            return false;
        append_setting(list, call->realm, setting);
        fprintf(call->out, "%s\n", setting_value(call->realm, setting)->text);
        return true;
    }
    for (setting = 0; setting < SETTING_COUNT; setting++) {
        append_setting(list, call->realm, setting);
        print_setting(call, setting);
    }
    return true;
}

bool handle_admin_set(struct admin_call *call, const struct admin_set_args *args)
{
    enum setting setting;
    if (!setting_find(args->setting, &setting, call->refusal) ||
        !setting_change(call->realm, setting, args->value, call->refusal))
        return false;
    if (setting_rules[setting].audience != AUDIENCE_STAFF)
        profile_publish(call->realm);

    const char *text = setting_value(call->realm, setting)->text;
    int length = excerpt_length(text, AUDITED_BYTES);
    admin_note(call, "%s = %.*s%s", setting_rules[setting].name, length, text,
               text[length] ? " [...]" : "");
    print_setting(call, setting);
    return true;
}
