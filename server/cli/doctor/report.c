// How the doctor words its findings.

#include "base/array.h"
#include "base/scratch.h"
#include "cli/doctor/examination.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

void report(struct examination *exam, enum verdict verdict, const char *topic, const char *format,
            ...)
{
    static const char *const words[] = {"ok", "warn", "FAIL"};
    exam->warnings += verdict == VERDICT_WARNING;
    exam->failures += verdict == VERDICT_FAILURE;
    printf("%-5s %-8s ", words[verdict], topic);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

void remedy(const char *format, ...)
{
    printf("%14s ", "->");
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

const char *duration_text(int64_t seconds)
{
    static const struct {
        int64_t seconds;
        const char *name;
    } units[] = {{24 * 60 * 60, "day"}, {60 * 60, "hour"}, {60, "minute"}, {1, "second"}};
    size_t unit = 0;
    while (unit + 1 < ARRAY_LENGTH(units) && seconds < 2 * units[unit].seconds)
        unit++;
    int64_t count = seconds / units[unit].seconds;
    char text[48];
    snprintf(text, sizeof text, "%" PRId64 " %s%s", count, units[unit].name, count == 1 ? "" : "s");
    return scratch_copy_text(text);
}

const char *size_text(int64_t bytes)
{
    double mebibytes = (double)bytes / (1024 * 1024);
    char text[48];
    snprintf(text, sizeof text, "%.1f %s", mebibytes < 1024 ? mebibytes : mebibytes / 1024,
             mebibytes < 1024 ? "MiB" : "GiB");
    return scratch_copy_text(text);
}
