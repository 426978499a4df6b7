#include "base/array.h"
#include "base/unicode.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

// Names and passwords of format 1 went through utf8proc_map, so the two must never differ.
static bool agrees_with_utf8proc(const char *text, int options)
{
    utf8proc_uint8_t *expected;
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &expected,
                 (utf8proc_option_t)options | UTF8PROC_NULLTERM);
    char *actual = unicode_normalise(text, options, NULL);
    bool same = strcmp(actual, (char *)expected) == 0;
    free(actual);
    free(expected);
    return same;
}

Test(unicode, seeded_runs_of_letters_and_marks_are_normalised_as_utf8proc_does)
{
    static const int32_t blocks[] = {0x41,   0xC0,   0x300,  0x320,  0x340,  0x591,
                                     0x930,  0xF70,  0x1100, 0x1160, 0x1E00, 0x1F80,
                                     0x2000, 0x3090, 0xAC00, 0xFDF0, 0xFF70, 0x1D160};
    static const int forms[] = {UNICODE_NFC, UNICODE_NFD, UNICODE_NFKC, UNICODE_NFKD,
                                UNICODE_NFC | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE};
    unsigned seed = 1;
    for (size_t round = 0; round < 5000; round++) {
        utf8proc_uint8_t text[4 * 40 + 1], *end = text;
        for (int length = rand_r(&seed) % 40; length > 0; length--) {
            int32_t block = blocks[(size_t)rand_r(&seed) % ARRAY_LENGTH(blocks)];
            end += utf8proc_encode_char(block + rand_r(&seed) % 32, end);
        }
        *end = '\0';
        cr_assert(agrees_with_utf8proc((char *)text, forms[round % ARRAY_LENGTH(forms)]), "%s",
                  text);
    }
}

Test(unicode, the_longest_decomposition_fits)
{
    cr_expect(agrees_with_utf8proc("\uFDFA", UNICODE_NFKD));
}

Test(unicode, a_byte_that_is_not_utf8_is_replaced)
{
    cr_expect_not(unicode_is_valid("a\xff"));
    char *normal = unicode_normalise("a\xffz\xe2", UNICODE_NFC, NULL);
    cr_expect_str_eq(normal, "a\uFFFDz\uFFFD");
    free(normal);
}
