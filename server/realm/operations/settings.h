// What an admin can change while the realm runs. Each setting is stored, and held in memory. To add
// one, name it here and describe it in settings.c: `loftd admin set` and the console follow that.
#pragma once

#include "protocol/json.h"
#include "protocol/names.h"
#include "realm/realm.h"

#include "game/core/vocabulary.h"

enum setting {
    SETTING_NAME,
    SETTING_DESCRIPTION,
    SETTING_MOTD,
    SETTING_CONTACT,
    SETTING_RULES,
    SETTING_PRIVACY,
    SETTING_ADMISSION,
    SETTING_CHAT,
    SETTING_SLOW_MODE,
    SETTING_CHAT_LEAST_AGE,
    SETTING_COUNT,
};

enum admission { ADMISSION_OPEN, ADMISSION_INVITE, ADMISSION_CLOSED };

enum setting_type {
    SETTING_TYPE_TEXT,
    SETTING_TYPE_WHOLE,
    SETTING_TYPE_SWITCH, // "on" or "off", whose numbers are 1 and 0
    SETTING_TYPE_CHOICE, // a word, whose number is its place in the vocabulary
};

// Who may see a setting. One that is not for the staff alone needs its line in RealmProfile, in
// proto/realm.schema.json.
enum setting_audience {
    AUDIENCE_STAFF,
    AUDIENCE_ON_REQUEST, // GET /api/realm
    AUDIENCE_LIVE,       // also each snapshot, so it must be short
};

struct setting_rule {
    const char *name;
    const char *group, *label, *help; // for people
    enum setting_type type;
    struct text_rule text;
    int64_t least, most;
    const struct vocabulary *words; // of a switch or a choice
    const char *initial;            // the default, as it would be typed; NULL for an empty text
    const char *if_unreadable;      // if the default would not be safe in place of a damaged value
    enum setting_audience audience;
    void (*on_change)(struct realm *realm); // or NULL
};

struct setting_value {
    char *text; // as it would be typed, for every type
    int64_t number;
    bool is_default;
    bool is_fixed; // by a flag, for as long as this daemon runs
};

extern const struct setting_rule setting_rules[SETTING_COUNT];
extern const struct vocabulary switch_words, admission_words;

// The name may have any letter case, and hyphens for its underscores.
bool setting_find(const char *name, enum setting *setting, struct refusal *refusal);
// It lasts until the setting changes.
const struct setting_value *setting_value(const struct realm *realm, enum setting setting);
int64_t setting_number(const struct realm *realm, enum setting setting);

// Checks and stores a value. An empty one brings back the default.
bool setting_change(struct realm *realm, enum setting setting, const char *typed,
                    struct refusal *refusal);
// Overrides what is stored, with a value that must be valid.
void setting_fix(struct realm *realm, enum setting setting, const char *value);
// Puts each setting of that audience or a wider one into the object, unless it has its default.
void settings_put(const struct realm *realm, enum setting_audience audience, cJSON *object);

// For realm_open and realm_close.
void settings_load(struct realm *realm);
void settings_free(struct realm *realm);
