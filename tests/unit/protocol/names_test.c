#include "base/array.h"
#include "protocol/names.h"

#include <criterion/criterion.h>
#include <stdio.h>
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

static bool suits_an_account(const char *typed)
{
    char name[NAME_BYTES_MAX + 1];
    struct refusal refusal;
    return name_clean(typed, &new_account_name, name, &refusal);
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

Test(names, invisible_characters_do_not_make_an_accounts_name_long_enough)
{
    cr_expect(suits_an_account("x y"));
    cr_expect_not(suits_an_account("x\u200b\u200b"));
    cr_expect_not(suits_an_account("李\u3164"));
}

Test(names, two_letters_are_enough_for_an_account_in_a_script_without_capitals)
{
    const char *enough[] = {"李明", "राम", "민수", "ゆき", "リー", "奈々", "นก", "דן", "مي"};
    for (size_t i = 0; i < ARRAY_LENGTH(enough); i++)
        cr_expect(suits_an_account(enough[i]), "%s", enough[i]);
    const char *too_short[] = {"李", "रा", "Li", "Ян", "Ｌｉ", "李a", "12", "🐦🐦"};
    for (size_t i = 0; i < ARRAY_LENGTH(too_short); i++)
        cr_expect_not(suits_an_account(too_short[i]), "%s", too_short[i]);
}

Test(names, a_new_accounts_letters_have_at_most_ten_marks_each)
{
    char name[64];
    snprintf(name, sizeof name, "Max%s", repeated("\u0301", 10));
    cr_expect(suits_an_account(name));
    snprintf(name, sizeof name, "Max%s", repeated("\u0301", 11));
    cr_expect_not(suits_an_account(name));
    cr_expect_str_eq(clean(name), name);
}
