#include "base/clocks.h"

#include <criterion/criterion.h>
#include <time.h>
#include <unistd.h>

static int64_t exact_us(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (int64_t)used.tv_sec * 1000000 + used.tv_nsec / 1000;
}

Test(clocks, a_wait_is_not_counted_as_work)
{
    int64_t exact_before_us = exact_us();
    int64_t before_us = cpu_time_us();
    usleep(50 * 1000);
    int64_t counted_us = cpu_time_us() - before_us;
    cr_expect_leq(counted_us, exact_us() - exact_before_us + CPU_TIME_ERROR_US);
}

Test(clocks, no_work_is_left_out_however_finely_it_is_timed)
{
    enum { WORK_US = 20 * 1000 };
    int64_t before_us = cpu_time_us(), last_us = before_us;
    for (int64_t until_us = exact_us() + WORK_US; exact_us() < until_us;) {
        int64_t now_us = cpu_time_us();
        if (now_us < last_us)
            cr_assert_fail("it went back");
        last_us = now_us;
    }
    cr_expect_geq(cpu_time_us() - before_us, WORK_US * 9 / 10);
}
