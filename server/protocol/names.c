#include "protocol/names.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { BRAILLE_BLANK = 0x2800, ZERO_WIDTH_SPACE = 0x200B };

const struct text_rule any_name = {"name", 1, NAME_LENGTH_MAX};
const struct text_rule account_name = {"name", 3, NAME_LENGTH_MAX};
const struct text_rule admins_message = {"message", 1, 280};
const struct text_rule chat_line_rule = {"line", 1, 200};

// Also the characters that break a line, or turn around the text that follows.
static bool is_control(utf8proc_int32_t code)
{
    const utf8proc_property_t *property = utf8proc_get_property(code);
    bool overrides_direction =
        (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return property->category == UTF8PROC_CATEGORY_CC ||
           property->category == UTF8PROC_CATEGORY_ZL ||
           property->category == UTF8PROC_CATEGORY_ZP || overrides_direction;
}

static bool is_space(utf8proc_int32_t code)
{
    return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS;
}

static bool is_visible(utf8proc_int32_t code)
{
    const utf8proc_property_t *property = utf8proc_get_property(code);
    return !is_space(code) && !property->ignorable && code != BRAILLE_BLANK &&
           property->category != UTF8PROC_CATEGORY_CF && property->category != UTF8PROC_CATEGORY_MN;
}

struct survey {
    const utf8proc_uint8_t *start, *end; // of the text without the spaces around it
    int length;                          // of that, in graphemes
    int unseen; // graphemes that take no room, and so do not make a name long enough
    bool has_control, has_visible;
};

static struct survey survey_text(const utf8proc_uint8_t *text)
{
    struct survey survey = {.start = text, .end = text};
    utf8proc_int32_t code, previous = 0, state = 0;
    int graphemes = 0;
    while (*text) {
        text += utf8proc_iterate(text, -1, &code);
        if (graphemes == 0 && is_space(code)) {
            survey.start = survey.end = text;
            continue;
        }
        if (graphemes == 0 || utf8proc_grapheme_break_stateful(previous, code, &state)) {
            graphemes++;
            survey.unseen += !is_visible(code) && !is_space(code);
        }
        previous = code;
        survey.has_control = survey.has_control || is_control(code);
        survey.has_visible = survey.has_visible || is_visible(code);
        if (!is_space(code)) {
            survey.end = text;
            survey.length = graphemes;
        }
    }
    return survey;
}

static bool accept(const struct survey *survey, const struct text_rule *rule, char *name,
                   struct refusal *refusal)
{
    size_t bytes = (size_t)(survey->end - survey->start);
    if (survey->has_control)
        return refuse(refusal, "bad_name",
                      "A %s cannot hold control characters, such as a line break or a tab.",
                      rule->noun);
    if (!survey->has_visible)
        return refuse(refusal, "bad_name", "A %s cannot be blank.", rule->noun);
    int length =
        survey->length > rule->length_most ? survey->length : survey->length - survey->unseen;
    if (length < rule->length_least || length > rule->length_most)
        return refuse(refusal, "bad_name", "A %s needs %d to %d characters, and that one has %d.",
                      rule->noun, rule->length_least, rule->length_most, length);
    if (bytes > NAME_BYTES_MAX)
        return refuse(refusal, "bad_name", "That %s has too many marks on its letters.",
                      rule->noun);
    memcpy(name, survey->start, bytes);
    name[bytes] = '\0';
    return true;
}

bool name_clean(const char *typed, const struct text_rule *rule, char name[NAME_BYTES_MAX + 1],
                struct refusal *refusal)
{
    // Before normalising, whose time grows with the square of a run of marks.
    if (strlen(typed) > NAME_BYTES_MAX)
        return refuse(refusal, "bad_name", "That %s is far too long. The limit is %d characters.",
                      rule->noun, rule->length_most);

    utf8proc_uint8_t *composed = utf8proc_NFC((const utf8proc_uint8_t *)typed);
    if (!composed)
        return refuse(refusal, "bad_name", "A %s must be UTF-8 text.", rule->noun);
    struct survey survey = survey_text(composed);
    bool accepted = accept(&survey, rule, name, refusal);
    free(composed);
    return accepted;
}

// Every blank is a plain space, and every format character one that Unicode calls ignorable.
static utf8proc_int32_t as_it_looks(utf8proc_int32_t code, void *context)
{
    (void)context;
    if (is_space(code) || code == BRAILLE_BLANK)
        return ' ';
    return utf8proc_category(code) == UTF8PROC_CATEGORY_CF ? ZERO_WIDTH_SPACE : code;
}

char *name_key(const char *name)
{
    utf8proc_uint8_t *key;
    utf8proc_map_custom((const utf8proc_uint8_t *)name, 0, &key,
                        UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD |
                            UTF8PROC_IGNORE,
                        as_it_looks, NULL);

    // Dropping the invisible may have left spaces at its ends.
    struct survey survey = survey_text(key);
    size_t bytes = (size_t)(survey.end - survey.start);
    memmove(key, survey.start, bytes);
    key[bytes] = '\0';
    return (char *)key;
}
