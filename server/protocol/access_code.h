// The secret of a recovery code or a login link, in a form that people can copy by hand.
#pragma once

#include <stdbool.h>

enum { ACCESS_CODE_SYMBOLS = 20, ACCESS_CODE_GROUP = 4 };

// Such as 7KQ2-MX9D-A4TF-0WCH-E6RY, which is 96 bits.
struct access_code {
    char text[ACCESS_CODE_SYMBOLS + ACCESS_CODE_SYMBOLS / ACCESS_CODE_GROUP];
};

struct access_code access_code_make(void);
// Forgives letter case, spaces, punctuation and characters that look alike. The text is empty if
// what was typed has too many symbols or too few.
struct access_code access_code_read(const char *typed);
