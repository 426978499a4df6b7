// What a fuzz target is: something that runs an input made of parts.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Not terminated. Its bytes are NULL once all of it has been taken.
struct span {
    const char *bytes;
    size_t length;
};

// Takes what comes before the separator, or else all that is left.
struct span span_take(struct span *rest, const char *separator);
// Takes the prefix off, if it is there.
bool span_skip(struct span *span, const char *prefix);
// A terminated copy, which the caller frees.
char *span_text(struct span span);

// Each target defines these three. The separator stands between two parts of its input, and the
// mutator moves whole parts about.
extern const char target_separator[];
void target_prepare(void);
void target_run(struct span input);
