// Why something was not done: a code for programs, and a message for people that names the cause
// and the way out.
#pragma once

#include <stdbool.h>

enum { REFUSAL_MESSAGE_BYTES = 1400 }; // the longest name, and a sentence around it

struct refusal {
    const char *code;
    char message[REFUSAL_MESSAGE_BYTES];
};

void refusal_set(struct refusal *refusal, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Fills in the refusal and is false, so that a rule can `return refuse(...)`.
#define refuse(...) (refusal_set(__VA_ARGS__), false)
