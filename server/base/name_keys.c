#include "base/name_keys.h"

#include "base/unicode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { RULES_REVISION = 1 }; // raise it with any change to the loose key or the skeletons
enum { ZERO_WIDTH_SPACE = 0x200B };

// Unicode calls these Hangul fillers ignorable, but fonts draw them as blanks.
static const wchar_t fillers[] = L"\u115F\u1160\u3164\uFFA0";
static const wchar_t apostrophes[] = L"`\u00B4\u02B9\u02BB\u02BC\u2018\u2019\u201B\u2032";

// Every blank is a plain space, and every format character one that Unicode calls ignorable.
static int32_t as_it_looks(int32_t code)
{
    if (unicode_is_space(code) || code == UNICODE_BRAILLE_BLANK)
        return ' ';
    return utf8proc_category(code) == UTF8PROC_CATEGORY_CF ? ZERO_WIDTH_SPACE : code;
}

static int32_t in_usual_width(int32_t code)
{
    int type = utf8proc_get_property(code)->decomp_type;
    int32_t usual;
    bool has_usual = (type == UTF8PROC_DECOMP_TYPE_WIDE || type == UTF8PROC_DECOMP_TYPE_NARROW) &&
                     utf8proc_decompose_char(code, &usual, 1, (int)UNICODE_NFKD, NULL) == 1;
    return has_usual ? usual : code;
}

static int32_t as_on_any_keyboard(int32_t code)
{
    if (wcschr(fillers, code))
        return ' ';
    code = in_usual_width(code);
    return wcschr(apostrophes, code) ? '\'' : as_it_looks(code);
}

static char *trim(char *text)
{
    const char *start = text + strspn(text, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ')
        length--;
    memmove(text, start, length);
    text[length] = '\0';
    return text;
}

static char *collapse_spaces(char *text)
{
    char *end = text;
    for (const char *next = text; *next; next++) {
        if (next[0] != ' ' || next[1] != ' ')
            *end++ = *next;
    }
    *end = '\0';
    return text;
}

char *name_key(const char *name)
{
    return trim(
        unicode_normalise(name, UNICODE_NFC | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE, as_it_looks));
}

static char *loosen(const char *name, int options)
{
    return trim(
        collapse_spaces(unicode_normalise(name, options | UTF8PROC_IGNORE, as_on_any_keyboard)));
}

char *name_loose_key(const char *name)
{
    return loosen(name, UNICODE_NFC | UTF8PROC_CASEFOLD);
}

// The prototype of I is l, so lowering L too would make Ian look like Lan.
static int32_t in_lower_case_but_l(int32_t code)
{
    return code == 'L' ? code : utf8proc_tolower(code);
}

// Takes over `text`, which is in NFD.
static char *to_prototypes(char *text, int form, unicode_mapping *mapping)
{
    char *prototypes = unicode_prototypes(text);
    char *normal = unicode_normalise(prototypes, form, mapping);
    free(prototypes);
    free(text);
    return normal;
}

// The first round is the skeleton of UTS 39. The second is for what that leaves: capitals, as in
// "0dette" beside "odette", and ornaments such as circled letters. NFKD cannot come first, since it
// turns some look-alikes into other letters, such as the Greek ϲ into ς.
static char *to_skeleton(char *text)
{
    return to_prototypes(to_prototypes(text, UNICODE_NFKD, in_lower_case_but_l), UNICODE_NFD, NULL);
}

struct name_skeletons name_skeletons(const char *name)
{
    char *lower = loosen(name, UNICODE_NFD | UTF8PROC_CASEFOLD);
    char *upper = unicode_normalise(lower, UNICODE_NFD, utf8proc_toupper);
    return (struct name_skeletons){{
        [SKELETON_AS_TYPED] = to_skeleton(loosen(name, UNICODE_NFD)),
        [SKELETON_LOWER] = to_skeleton(lower),
        [SKELETON_UPPER] = to_skeleton(upper),
    }};
}

void name_skeletons_free(struct name_skeletons *skeletons)
{
    for (int i = 0; i < SKELETON_CASES; i++)
        free(skeletons->in[i]);
}

struct name_keys_version name_keys_version(void)
{
    struct name_keys_version version;
    snprintf(version.text, sizeof version.text, "rules %d, Unicode %s, confusables %s",
             RULES_REVISION, utf8proc_unicode_version(), unicode_prototypes_version);
    return version;
}
