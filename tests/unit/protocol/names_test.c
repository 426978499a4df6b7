#include "base/array.h"
#include "protocol/names.h"

#include <criterion/criterion.h>
#include <string.h>

// The cleaned name, or the refusal's message.
static const char *clean(const char *typed)
{
    static char name[NAME_BYTES_MAX + 1];
    static struct refusal refusal;
    return name_clean(typed, &any_name, name, &refusal) ? name : refusal.message;
}

static const char *repeated(const char *text, int count)
{
    static char buffer[4096];
    char *end = buffer;
    for (int i = 0; i < count; i++)
        end = stpcpy(end, text);
    return buffer;
}

static bool clash(const char *a, const char *b)
{
    char *left = name_key(a), *right = name_key(b);
    bool same = strcmp(left, right) == 0;
    free(left);
    free(right);
    return same;
}

Test(names, are_counted_as_a_reader_counts_them)
{
    const char *characters[] = {"a", "é", "ک", "𝔭", "🇵🇰", "👍🏽", "👨‍👩‍👧‍👦"};
    for (size_t i = 0; i < ARRAY_LENGTH(characters); i++) {
        const char *longest = repeated(characters[i], 24);
        cr_expect_str_eq(clean(longest), longest);
        cr_expect(strstr(clean(repeated(characters[i], 25)), "has 25"), "%s", characters[i]);
    }
}

Test(names, are_composed_and_trimmed_but_markup_stays)
{
    cr_expect_str_eq(clean("Zoe\u0308"), "Zo\u00eb");
    cr_expect_str_eq(clean(" \u00a0Old Blue\u3000"), "Old Blue");
    cr_expect_str_eq(clean("<b>'; --"), "<b>'; --");
}

Test(names, cannot_be_blank_or_hold_controls)
{
    const char *blanks[] = {"", "   ", "\u200b", "\u3164", "\u2800", "\u0301"};
    for (size_t i = 0; i < ARRAY_LENGTH(blanks); i++)
        cr_expect(strstr(clean(blanks[i]), "blank"), "case %zu", i);
    const char *controls[] = {"a\nb",      "a\t",      "\x1b[31m",      "a\x7f",
                              "a\xc2\x85", "a\u2028b", "a\u202eb\u202c"};
    for (size_t i = 0; i < ARRAY_LENGTH(controls); i++)
        cr_expect(strstr(clean(controls[i]), "control"), "case %zu", i);
    cr_expect(strstr(clean(repeated("\u0301", 600)), "too long"));
}

Test(names, clash_across_case_composition_and_invisible_characters)
{
    cr_expect(clash("Straße", "STRASSE"));
    cr_expect(clash("ZOË", "zoe\u0308"));
    cr_expect(clash("ΟΔΟΣ", "οδος"));
    cr_expect(clash("Pip", "P\u200bip"));
    cr_expect(clash("Pip", "\u200b Pip \u200b"));
    cr_expect(clash("Pip", "Pip\u2800"));
    cr_expect(clash("Pip", "P\ufff9ip"));
    cr_expect(clash("Pip Pop", "Pip\u00a0Pop"));
    cr_expect_not(clash("Zoe", "Zoë"));
}

Test(names, invisible_characters_do_not_make_an_accounts_name_long_enough)
{
    char name[NAME_BYTES_MAX + 1];
    struct refusal refusal;
    cr_expect(name_clean("x y", &account_name, name, &refusal));
    cr_expect_not(name_clean("x\u200b\u200b", &account_name, name, &refusal));
}
