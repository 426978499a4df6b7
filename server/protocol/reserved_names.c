#include "protocol/names.h"

#include "base/array.h"
#include "base/name_keys.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

enum reservation {
    ANYWHERE,    // as any word of a name
    BY_ITSELF,   // as the whole name, alone or with others of this list
    WITH_OTHERS, // likewise, but not alone
};

// A word comes before any shorter one that it starts with.
static const struct official_word {
    const char *text;
    enum reservation reserved;
} official_words[] = {
    {"administrator", ANYWHERE}, {"admin", ANYWHERE},          {"moderator", ANYWHERE},
    {"loftkeeper", BY_ITSELF},   {"mod", BY_ITSELF},           {"sysop", BY_ITSELF},
    {"official", BY_ITSELF},     {"staff", BY_ITSELF},         {"support", BY_ITSELF},
    {"system", BY_ITSELF},       {"server", BY_ITSELF},        {"root", BY_ITSELF},
    {"formerkeeper", BY_ITSELF}, {"aformerkeeper", BY_ITSELF}, {"team", WITH_OTHERS},
    {"the", WITH_OTHERS},
};

static const char *official_skeleton(size_t word, enum skeleton_case in_case)
{
    static struct name_skeletons kept[ARRAY_LENGTH(official_words)];
    if (!kept[word].in[in_case])
        kept[word] = name_skeletons(official_words[word].text);
    return kept[word].in[in_case];
}

// Steps past the prefix, if the text starts with it.
static bool skip(const char **text, const char *prefix)
{
    bool starts_so = strncmp(*text, prefix, strlen(prefix)) == 0;
    if (starts_so)
        *text += strlen(prefix);
    return starts_so;
}

// NULL if the skeleton starts with none.
static const struct official_word *skip_official_word(const char **skeleton,
                                                      enum skeleton_case in_case)
{
    for (size_t word = 0; word < ARRAY_LENGTH(official_words); word++) {
        if (skip(skeleton, official_skeleton(word, in_case)))
            return &official_words[word];
    }
    return NULL;
}

static bool is_all_official(const char *skeleton, enum skeleton_case in_case)
{
    bool is_reserved = false;
    for (const struct official_word *word; (word = skip_official_word(&skeleton, in_case));)
        is_reserved = is_reserved || word->reserved != WITH_OTHERS;
    return is_reserved && !*skeleton;
}

static bool is_title(const char *skeleton, enum skeleton_case in_case)
{
    const struct official_word *word = skip_official_word(&skeleton, in_case);
    return word && word->reserved == ANYWHERE && !*skeleton;
}

// The prototypes of 0 and 1 are letters.
static bool is_guests(const char *skeleton, enum skeleton_case in_case)
{
    (void)in_case;
    if (!skip(&skeleton, "guest"))
        return false;
    if (skip(&skeleton, "-"))
        skeleton += strspn(skeleton, "ol23456789");
    return !*skeleton;
}

typedef bool skeleton_test(const char *skeleton, enum skeleton_case in_case);

static bool looks(const char *text, skeleton_test *test)
{
    struct name_skeletons skeletons = name_skeletons(text);
    bool found = false;
    for (enum skeleton_case in_case = 0; in_case < SKELETON_CASES && !found; in_case++)
        found = test(skeletons.in[in_case], in_case);
    name_skeletons_free(&skeletons);
    return found;
}

static bool is_digit(int32_t code)
{
    return utf8proc_category(code) == UTF8PROC_CATEGORY_ND;
}

// Keeps letters, their marks, digits and what cannot be seen, which parts no words.
static int32_t with_spaces_between_words(int32_t code)
{
    utf8proc_category_t category = utf8proc_category(code);
    bool is_blank_letter =
        category == UTF8PROC_CATEGORY_LO && utf8proc_get_property(code)->ignorable;
    bool is_in_word = (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND) ||
                      category == UTF8PROC_CATEGORY_CF;
    return is_in_word && !is_blank_letter ? code : ' ';
}

static char *words_of(const char *name)
{
    return unicode_normalise(name, UNICODE_NFC | UTF8PROC_IGNORE, with_spaces_between_words);
}

// Also without its spaces and punctuation, and any number at its end: "[Admin 2]" as "Admin".
static bool looks_when_bare(const char *name, skeleton_test *test)
{
    char *bare = words_of(name);
    char *end = bare, *end_of_letters = bare;
    for (const char *next = bare; *next;) {
        int32_t code = unicode_next(&next);
        if (code == ' ')
            continue;
        end += utf8proc_encode_char(code, (utf8proc_uint8_t *)end);
        if (!is_digit(code))
            end_of_letters = end;
    }
    *end_of_letters = '\0';
    bool found = looks(name, test) || (strcmp(bare, name) != 0 && looks(bare, test));
    free(bare);
    return found;
}

static bool has_title(const char *name)
{
    char *words = words_of(name), *rest;
    bool found = false;
    for (char *word = strtok_r(words, " ", &rest); word && !found;
         word = strtok_r(NULL, " ", &rest))
        found = looks(word, is_title);
    free(words);
    return found;
}

bool name_looks_official(const char *name)
{
    return looks_when_bare(name, is_all_official) || has_title(name);
}

bool name_looks_like_a_guests(const char *name)
{
    return looks_when_bare(name, is_guests);
}
