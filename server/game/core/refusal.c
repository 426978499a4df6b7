#include "game/core/refusal.h"

#include <stdarg.h>
#include <stdio.h>

void refusal_set(struct refusal *refusal, const char *code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(refusal->message, sizeof refusal->message, format, arguments);
    va_end(arguments);
    refusal->code = code;
}
