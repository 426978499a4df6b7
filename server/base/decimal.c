#include "base/decimal.h"

#include <math.h>

// The last so many digits of the number.
static char *write_digits(char *out, uint64_t number, int count)
{
    for (int place = count - 1; place >= 0; place--, number /= 10)
        out[place] = (char)('0' + number % 10);
    return out + count;
}

// Most numbers are scores and counts, which need no loop.
static char *write_whole(char *out, uint64_t number)
{
    if (number < 10)
        return write_digits(out, number, 1);
    if (number < 100)
        return write_digits(out, number, 2);
    int count = 1;
    for (uint64_t power = 10; power <= number; power *= 10)
        count++;
    return write_digits(out, number, count);
}

static uint64_t magnitude(int64_t value)
{
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

char *decimal_write(char *out, int64_t value)
{
    if (value < 0)
        *out++ = '-';
    return write_whole(out, magnitude(value));
}

char *decimal_write_rounded(char *out, double value, int decimals)
{
    uint64_t one = 1;
    for (int i = 0; i < decimals; i++) {
        value *= 10;
        one *= 10;
    }
    int64_t units = llround(value);
    if (units < 0)
        *out++ = '-';
    out = write_whole(out, magnitude(units) / one);
    if (decimals > 0)
        *out++ = '.';
    return write_digits(out, magnitude(units), decimals);
}

struct decimal decimal_of(int64_t value)
{
    struct decimal decimal;
    *decimal_write(decimal.text, value) = '\0';
    return decimal;
}
