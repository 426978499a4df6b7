// What must hold of any answer, whatever was asked. A broken promise aborts, which is a finding.
// Answers are read with jansson, which is strict and shares nothing with the server's cJSON.
#pragma once

#include "fuzz/harness/target.h"
#include "protocol/names.h"

#include <jansson.h>

_Noreturn void expect_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
#define EXPECT(condition, ...) ((condition) ? (void)0 : expect_fail(__VA_ARGS__))

void expect_utf8(struct span text);
// Valid JSON in UTF-8, with no key twice. The caller releases it.
json_t *expect_json(struct span text);
// A code for programs, and a message for people.
void expect_refusal(const char *code, const char *message);
// The same, of the "error" in an answer.
void expect_error(const json_t *answer);
// Cleaning it again changes nothing.
void expect_clean_name(const char *name, const struct text_rule *rule);
