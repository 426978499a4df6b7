#include "protocol/names.h"

#include "base/scratch.h"
#include "base/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const struct text_rule any_name = {"name", .length_least = 1, .length_most = NAME_LENGTH_MAX};
const struct text_rule new_account_name = {"name", .length_least = 3,
                                           .length_most = NAME_LENGTH_MAX,
                                           .length_least_caseless = 2, .marks_most = 10};
const struct text_rule admins_message = {"message", .length_least = 1, .length_most = 280};
const struct text_rule bird_note = {"note", .length_least = 1, .length_most = 200};
const struct text_rule chat_line_rule = {"line", .length_least = 1, .length_most = 200};
const struct text_rule link_rule = {"invitation", .length_least = 1, .length_most = 500};
const struct text_rule long_text = {"text", .length_most = LONG_TEXT_LENGTH_MAX, .has_lines = true};
const struct text_rule network_address = {"network address", .length_least = 1, .length_most = 45};
const struct text_rule report_reason = {"reason", .length_least = 1, .length_most = 200};

// Also the characters that break a line, or turn around the text that follows.
static bool is_control(utf8proc_int32_t code, const utf8proc_property_t *property)
{
    bool overrides_direction =
        (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return property->category == UTF8PROC_CATEGORY_CC ||
           property->category == UTF8PROC_CATEGORY_ZL ||
           property->category == UTF8PROC_CATEGORY_ZP || overrides_direction;
}

// It takes no room.
static bool is_unseen(utf8proc_int32_t code, const utf8proc_property_t *property)
{
    return property->ignorable || code == UNICODE_BRAILLE_BLANK ||
           property->category == UTF8PROC_CATEGORY_CF || property->category == UTF8PROC_CATEGORY_MN;
}

// The second category has signs such as the ー and 々 of Japanese.
static bool is_caseless_letter(const utf8proc_property_t *property)
{
    return property->category == UTF8PROC_CATEGORY_LO || property->category == UTF8PROC_CATEGORY_LM;
}

// Versions of Unicode differ on whether a conjunct such as क्ष is one grapheme. Here each of its
// consonants counts, whichever version the library has, and the client's counter does the same.
static bool continues_conjunct(utf8proc_int32_t previous, const utf8proc_property_t *property)
{
    enum { ZERO_WIDTH_JOINER = 0x200D };
    return (unicode_is_mark(previous) || previous == ZERO_WIDTH_JOINER) &&
           property->category == UTF8PROC_CATEGORY_LO &&
           property->boundclass != UTF8PROC_BOUNDCLASS_SPACINGMARK;
}

struct survey {
    const char *start, *end; // of the text without the spaces around it
    int length;              // of that, in graphemes
    int unseen;              // graphemes that take no room, and so do not make a name long enough
    int caseless;            // graphemes that are letters of a script without capitals
    int marks_most;          // in one grapheme
    bool has_control, has_visible;
};

static struct survey survey_text(const char *text)
{
    struct survey survey = {.start = text, .end = text};
    utf8proc_int32_t previous = 0, state = 0;
    int graphemes = 0, marks = 0;
    while (*text) {
        utf8proc_int32_t code = unicode_next(&text);
        const utf8proc_property_t *property = utf8proc_get_property(code);
        bool is_space = unicode_is_space(code), unseen = is_unseen(code, property);
        if (graphemes == 0 && is_space) {
            survey.start = survey.end = text;
            continue;
        }
        if (graphemes == 0 || utf8proc_grapheme_break_stateful(previous, code, &state) ||
            continues_conjunct(previous, property)) {
            graphemes++;
            marks = 0;
            survey.unseen += unseen;
            survey.caseless += !unseen && is_caseless_letter(property);
        }
        previous = code;
        marks += unicode_is_mark(code);
        survey.marks_most = marks > survey.marks_most ? marks : survey.marks_most;
        survey.has_control = survey.has_control || is_control(code, property);
        survey.has_visible = survey.has_visible || (!is_space && !unseen);
        if (!is_space) {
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
    int least = rule->length_least_caseless && survey->caseless == length
                    ? rule->length_least_caseless
                    : rule->length_least;
    if (length < least || length > rule->length_most)
        return refuse(refusal, "bad_name", "A %s needs %d to %d characters, and that one has %d.",
                      rule->noun, least, rule->length_most, length);
    if (bytes > NAME_BYTES_MAX || (rule->marks_most && survey->marks_most > rule->marks_most))
        return refuse(refusal, "bad_name", "That %s has too many marks on its letters.",
                      rule->noun);
    memcpy(name, survey->start, bytes);
    name[bytes] = '\0';
    return true;
}

bool name_clean(const char *typed, const struct text_rule *rule, char name[NAME_BYTES_MAX + 1],
                struct refusal *refusal)
{
    if (strlen(typed) > NAME_BYTES_MAX)
        return refuse(refusal, "bad_name",
                      "That %s is too long. The limit is %d characters, in at most %d bytes.",
                      rule->noun, rule->length_most, NAME_BYTES_MAX);
    if (!unicode_is_valid(typed))
        return refuse(refusal, "bad_name", "A %s must be UTF-8 text.", rule->noun);

    char *composed = unicode_normalise(typed, UNICODE_NFC, NULL);
    struct survey survey = survey_text(composed);
    bool accepted = accept(&survey, rule, name, refusal);
    free(composed);
    return accepted;
}

// A copy with only line feeds between its lines, and no byte order mark or blank lines around it.
static char *tidy_lines(const char *typed)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (strncmp(typed, byte_order_mark, strlen(byte_order_mark)) == 0)
        typed += strlen(byte_order_mark);
    typed += strspn(typed, " \t\r\n");

    char *text = scratch_allocate(strlen(typed) + 1);
    size_t length = 0;
    for (; *typed; typed++) {
        if (*typed != '\r')
            text[length++] = *typed;
        else if (typed[1] != '\n')
            text[length++] = '\n';
    }
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

static bool accept_lines(const char *text, const struct text_rule *rule, struct refusal *refusal)
{
    if (strlen(text) > LONG_TEXT_BYTES_MAX)
        return refuse(refusal, "bad_text",
                      "That %s is too long. The limit is %d characters, in at most %d bytes.",
                      rule->noun, rule->length_most, LONG_TEXT_BYTES_MAX);
    int line = 1;
    for (const char *next = text; *next;) {
        utf8proc_int32_t code = unicode_next(&next);
        line += code == '\n';
        if (code != '\n' && code != '\t' && is_control(code, utf8proc_get_property(code)))
            return refuse(refusal, "bad_text",
                          "A %s cannot hold control characters, and line %d has U+%04X.",
                          rule->noun, line, (unsigned)code);
    }
    int length = survey_text(text).length;
    return length <= rule->length_most ||
           refuse(refusal, "bad_text", "A %s can have %d characters, and that one has %d.",
                  rule->noun, rule->length_most, length);
}

const char *text_clean(const char *typed, const struct text_rule *rule, struct refusal *refusal)
{
    if (!rule->has_lines) {
        char *name = scratch_allocate(NAME_BYTES_MAX + 1);
        return name_clean(typed, rule, name, refusal) ? name : NULL;
    }
    if (!unicode_is_valid(typed)) {
        refusal_set(refusal, "bad_text", "A %s must be in UTF-8.", rule->noun);
        return NULL;
    }
    char *composed = unicode_normalise(typed, UNICODE_NFC, NULL);
    const char *text = tidy_lines(composed);
    free(composed);
    return accept_lines(text, rule, refusal) ? text : NULL;
}
