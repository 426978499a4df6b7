// Unicode's normal forms and look-alike characters. Each text that is returned is the caller's to
// free.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <utf8proc.h>

enum {
    UNICODE_NFD = UTF8PROC_STABLE | UTF8PROC_DECOMPOSE,
    UNICODE_NFC = UTF8PROC_STABLE | UTF8PROC_COMPOSE,
    UNICODE_NFKD = UNICODE_NFD | UTF8PROC_COMPAT,
    UNICODE_NFKC = UNICODE_NFC | UTF8PROC_COMPAT,
};

enum { UNICODE_BRAILLE_BLANK = 0x2800, UNICODE_REPLACEMENT = 0xFFFD };

// Reads one character and steps past it. A byte that is not UTF-8 reads as U+FFFD.
int32_t unicode_next(const char **text);
bool unicode_is_valid(const char *text);
bool unicode_is_space(int32_t code);
bool unicode_is_mark(int32_t code);

// What a character is to be read as.
typedef int32_t unicode_mapping(int32_t code);

// `options` are one of the forms above, with any more of utf8proc's. `mapping` comes first, and may
// be NULL. The result is that of utf8proc_map, whose time grows with the square of a run of marks.
char *unicode_normalise(const char *text, int options, unicode_mapping *mapping);

// Replaces each character by the one that stands for all that look like it, which UTS 39 calls its
// prototype. The text must be in NFD.
char *unicode_prototypes(const char *text);
// The version of Unicode that the prototypes come from.
extern const char unicode_prototypes_version[];

// Telling text from other bytes.

// A zero byte is no part of a text either, since it would cut a C string short.
bool utf8_is_valid(const char *bytes, size_t length);
