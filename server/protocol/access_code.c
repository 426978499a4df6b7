#include "protocol/access_code.h"

#include "base/unicode.h"

#include <ctype.h>
#include <sodium/randombytes.h>
#include <stdlib.h>
#include <string.h>

// The letters that are left out are those that handwriting confuses with another symbol.
static const char symbols[] = "0123456789ACDEFHJKMNPQRTVWXY";
static const char left_out[] = "OILZSGBU", read_as[] = "0112568V";

static void put_symbol(struct access_code *code, size_t index, char symbol)
{
    size_t place = index + index / ACCESS_CODE_GROUP;
    if (index > 0 && index % ACCESS_CODE_GROUP == 0)
        code->text[place - 1] = '-';
    code->text[place] = symbol;
}

struct access_code access_code_make(void)
{
    struct access_code code = {0};
    for (size_t i = 0; i < ACCESS_CODE_SYMBOLS; i++)
        put_symbol(&code, i, symbols[randombytes_uniform(sizeof symbols - 1)]);
    return code;
}

// 0 for what is no symbol.
static char symbol_of(unsigned char typed)
{
    char capital = (char)toupper(typed);
    const char *confused = strchr(left_out, capital);
    if (confused)
        return read_as[confused - left_out];
    if (isalnum(typed))
        return capital;
    return '\0';
}

struct access_code access_code_read(const char *typed)
{
    char *capitals = unicode_normalise(typed, UNICODE_NFKD, utf8proc_toupper);
    char *latin = unicode_prototypes(capitals);
    struct access_code code = {0};
    size_t count = 0;
    for (const char *next = latin; *next; next++) {
        char symbol = symbol_of((unsigned char)*next);
        if (symbol && count < ACCESS_CODE_SYMBOLS)
            put_symbol(&code, count, symbol);
        count += symbol != '\0';
    }
    free(latin);
    free(capitals);
    return count == ACCESS_CODE_SYMBOLS ? code : (struct access_code){0};
}
