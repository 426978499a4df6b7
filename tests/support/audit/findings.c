#include "support/audit/findings.h"

#include <inttypes.h>
#include <stdarg.h>

static const char *const wordings[PROMISE_COUNT] = {
    [PROMISE_KEPT] = "what was acknowledged or seen is kept",
    [PROMISE_ONCE] = "no command takes effect twice",
    [PROMISE_MIRROR] = "patched state equals a fresh snapshot",
    [PROMISE_REPLIES] = "replies come in order, and refuse nonsense",
    [PROMISE_COINS] = "no coin comes from nothing",
    [PROMISE_CATCH_UP] = "catch-up is 6 days at most, and paid once",
    [PROMISE_DEAD] = "no bird comes back from the dead",
    [PROMISE_OWNER] = "each bird has one owner",
    [PROMISE_DEALS] = "what buyers pay, sellers and the market get",
    [PROMISE_HEATS] = "each heat is settled once, by the table",
    [PROMISE_MIXES] = "each mix is flown once, by the rules",
    [PROMISE_SUSPENSE] = "no score is sent before it is shown",
    [PROMISE_VISITS] = "a visitor's view is true, and holds nothing private",
    [PROMISE_NOTES] = "a note reaches only its writer",
    [PROMISE_BREEDERS] = "a chick and a first are credited to their breeder",
    [PROMISE_ODDS] = "chance keeps to the rules",
    [PROMISE_FILE] = "loftd check passes",
    [PROMISE_ACCOUNTS] = "accounts do as they were told",
    [PROMISE_EXITS] = "the daemon stops only when told, and cleanly",
    [PROMISE_MEMORY] = "memory levels off",
    [PROMISE_DESCRIPTORS] = "descriptors level off",
    [PROMISE_WAL] = "the WAL levels off",
    [PROMISE_FAIRNESS] = "hostile bots do not slow the others",
    [PROMISE_COVERAGE] = "the run did all that it set out to",
};

bool findings_check(struct findings *findings, enum promise promise, bool holds, const char *format,
                    ...)
{
    struct verdict *verdict = &findings->of[promise];
    verdict->checks++;
    if (holds)
        return true;
    if (verdict->failures < FINDING_EXAMPLES) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(verdict->examples[verdict->failures], FINDING_BYTES, format, arguments);
        va_end(arguments);
    }
    verdict->failures++;
    return false;
}

void findings_omit(struct findings *findings, enum promise promise, const char *omission)
{
    findings->of[promise].omission = omission;
}

int64_t findings_failures(const struct findings *findings)
{
    int64_t failures = 0;
    for (size_t i = 0; i < PROMISE_COUNT; i++)
        failures += findings->of[i].failures;
    return failures;
}

static void print_verdict(const struct verdict *verdict, const char *wording, FILE *out)
{
    if (verdict->failures)
        fprintf(out, "FAILED     %s (%" PRId64 " of %" PRId64 " checks)\n", wording,
                verdict->failures, verdict->checks);
    else if (verdict->checks)
        fprintf(out, "%-10s %s (%" PRId64 ")\n", verdict->omission ? "in part" : "ok", wording,
                verdict->checks);
    else if (verdict->omission)
        fprintf(out, "not judged %s\n", wording);

    for (int64_t i = 0; i < verdict->failures && i < FINDING_EXAMPLES; i++)
        fprintf(out, "             %s\n", verdict->examples[i]);
    if (verdict->omission)
        fprintf(out, "             %s\n", verdict->omission);
}

void findings_print(const struct findings *findings, FILE *out)
{
    for (size_t i = 0; i < PROMISE_COUNT; i++)
        print_verdict(&findings->of[i], wordings[i], out);
}
