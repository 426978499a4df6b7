// Whether the machine's clock can be relied on. It dates backups, and counts the realm's downtime.

#include "cli/doctor/examination.h"

#include <stdlib.h>
#include <sys/timex.h>

enum { TOLERANCE_S = 60 };

#define SYNCHRONIZE "Turn on NTP, as with `timedatectl set-ntp true`."

void examine_clock(struct examination *exam)
{
    int64_t behind_s = exam->realm.saved_at - exam->now;
    if (behind_s > TOLERANCE_S) {
        report(exam, VERDICT_FAILURE, "clock", "It is %s behind the realm's last save.",
               duration_text(behind_s));
        remedy(SYNCHRONIZE " If it is right now and was wrong before, the realm counts no downtime "
                           "until it catches up.");
    } else if (llabs(exam->proxy_ahead_s) > TOLERANCE_S) {
        report(exam, VERDICT_WARNING, "clock", "It differs from the proxy's by %s.",
               duration_text(llabs(exam->proxy_ahead_s)));
        remedy(SYNCHRONIZE " Do that on both machines.");
    } else if (adjtimex(&(struct timex){0}) == TIME_ERROR) { // with no modes set, it only reads
        report(exam, VERDICT_WARNING, "clock", "The kernel says that nothing keeps it in time.");
        remedy(SYNCHRONIZE);
    } else {
        report(exam, VERDICT_OK, "clock",
               "It is kept in time, and agrees with the realm's last save.");
    }
}
