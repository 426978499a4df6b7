#include "base/array.h"
#include "base/name_keys.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static bool share(char *(*key_of)(const char *), const char *a, const char *b)
{
    char *left = key_of(a), *right = key_of(b);
    bool same = strcmp(left, right) == 0;
    free(left);
    free(right);
    return same;
}

static bool look_alike(const char *a, const char *b)
{
    struct name_skeletons left = name_skeletons(a), right = name_skeletons(b);
    bool alike = false;
    for (int i = 0; i < SKELETON_CASES; i++)
        alike = alike || strcmp(left.in[i], right.in[i]) == 0;
    name_skeletons_free(&left);
    name_skeletons_free(&right);
    return alike;
}

// How close two names are. Each step includes those above it.
enum likeness { DIFFERENT, LOOK_ALIKE, SAME_LOOSE_KEY, SAME_KEY };

static void expect_all(enum likeness likeness, const char *const pairs[][2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *a = pairs[i][0], *b = pairs[i][1];
        cr_expect_eq(share(name_key, a, b), likeness >= SAME_KEY, "%s, %s", a, b);
        cr_expect_eq(share(name_loose_key, a, b), likeness >= SAME_LOOSE_KEY, "%s, %s", a, b);
        cr_expect_eq(look_alike(a, b), likeness >= LOOK_ALIKE, "%s, %s", a, b);
    }
}

Test(name_keys, the_key_ignores_case_composition_and_invisible_characters)
{
    static const char *const pairs[][2] = {
        {"Straße", "STRASSE"}, {"ZOË", "zoe\u0308"},         {"ΟΔΟΣ", "οδος"},
        {"Pip", "P\u200bip"},  {"Pip", "\u200b Pip \u200b"}, {"Pip", "Pip\u2800"},
        {"Pip", "P\ufff9ip"},  {"Pip Pop", "Pip\u00a0Pop"},  {"Pip", "Pip\u3164"},
    };
    expect_all(SAME_KEY, pairs, ARRAY_LENGTH(pairs));
}

Test(name_keys, the_key_stays_that_of_format_1)
{
    char *key = name_key(" Ｏ’Brien\u00a0 ZOË\u3164ß\u200d ");
    cr_expect_str_eq(key, "ｏ’brien  zoëss");
    free(key);
}

Test(name_keys, the_loose_key_also_forgives_spacing_width_and_apostrophes)
{
    static const char *const pairs[][2] = {
        {"Ann Lee", "ann  lee"},
        {"Ann Lee", "Ann \u200b\u3000Lee"},
        {"Ann Lee", "Ann\u3164Lee"},
        {"Ann Lee", "Ann\uffa0Lee"},
        {"Ann Lee", "Ann\u2800 Lee"},
        {"Odette", "ＯＤＥＴＴＥ"},
        {"ガク", "ｶﾞｸ"},
        {"O'Brien", "O’Brien"},
        {"O'Brien", "o`brien"},
        {"O'Brien", "O´Brien"},
        {"O'Brien", "O＇Brien"},
        {"Ka'iu", "Kaʻiu"},
    };
    expect_all(SAME_LOOSE_KEY, pairs, ARRAY_LENGTH(pairs));
}

Test(name_keys, look_alikes_share_only_a_skeleton)
{
    static const char *const pairs[][2] = {
        {"Odette", "\u041edette"},      // Cyrillic O
        {"Odette", "od\u0435tte"},      // Cyrillic e, in another case
        {"Odette", "ODE\u0422\u0422E"}, // Cyrillic T, which is unlike t when small
        {"martin", "\u041cARTIN"},      // Cyrillic M
        {"Alice", "Ali\u03f2e"},        // Greek c, which NFKC would make a sigma
        {"Zoë", "Zo\u0451"},            // Cyrillic, and composed
        {"Ann-Lee", "Ann\u2011Lee"},    // a hyphen that does not break
        {"カナ", "力ナ"},               // a kana and a kanji
        {"Odette", "𝐎𝐝𝐞𝐭𝐭𝐞"},
        {"Odette", "ⓞⓓⓔⓣⓣⓔ"},
        {"odette", "0dette"},
        {"Amie", "Arnie"},
        {"Alice", "AIice"},
        {"Alice", "aIice"},
        {"Ian", "lan"},
        {"Bill", "Bi11"},
        {"Ann2", "Ann²"},
    };
    expect_all(LOOK_ALIKE, pairs, ARRAY_LENGTH(pairs));
}

Test(name_keys, names_that_a_reader_tells_apart_share_nothing)
{
    static const char *const pairs[][2] = {
        {"Zoe", "Zoë"},   {"Ian", "Lan"},          {"Ali", "All"},        {"Anna", "Анна"},
        {"李明", "李朋"}, {"राम", "रमा"},          {"Ann Lee", "AnnLee"}, {"O'Brien", "OBrien"},
        {"Ann2", "Ann3"}, {"🐦🐦🐦", "🐦🐦🦆"},
    };
    expect_all(DIFFERENT, pairs, ARRAY_LENGTH(pairs));
}
