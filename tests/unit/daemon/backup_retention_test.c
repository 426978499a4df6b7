#include "daemon/backup_retention.h"

#include <criterion/criterion.h>
#include <string.h>

#define HOUR INT64_C(3600)
#define DAY (24 * HOUR)
#define WEEK (7 * DAY)
#define MONDAY INT64_C(1799020800) // 2027-01-04 00:00 UTC

enum { SIZE = 100, PLENTY = 1000000, FOLDER_MAX = 64 };

struct folder {
    struct stored_backup backups[FOLDER_MAX];
    size_t count;
};

static struct retention tiers_with_room_for(int64_t backups)
{
    return retention_tiers(25, 4 * backups * SIZE, INT64_MAX);
}

static void back_up(struct folder *folder, struct retention retention, int64_t now)
{
    struct folder before = {.backups = {{.made_at = now, .bytes = SIZE}}, folder->count + 1};
    memcpy(before.backups + 1, folder->backups, folder->count * sizeof *folder->backups);
    retention_choose(retention, before.backups, before.count);
    folder->count = 0;
    for (size_t i = 0; i < before.count; i++) {
        if (before.backups[i].kept)
            folder->backups[folder->count++] =
                (struct stored_backup){.made_at = before.backups[i].made_at, .bytes = SIZE};
    }
}

static struct folder after_backups(struct retention retention, int64_t interval, int64_t until)
{
    struct folder folder = {0};
    for (int64_t now = MONDAY; now <= until; now += interval)
        back_up(&folder, retention, now);
    return folder;
}

static bool holds(const struct folder *folder, int64_t made_at)
{
    for (size_t i = 0; i < folder->count; i++) {
        if (folder->backups[i].made_at == made_at)
            return true;
    }
    return false;
}

Test(backup_retention, months_of_hourly_backups_leave_24_hours_7_days_and_8_weeks)
{
    int64_t monday = MONDAY + 20 * WEEK, thursday = monday + 3 * DAY, noon = thursday + 12 * HOUR;
    struct folder folder = after_backups(tiers_with_room_for(PLENTY), HOUR, noon);
    for (int hours = 0; hours < 24; hours++)
        cr_expect(holds(&folder, noon - hours * HOUR));
    for (int days = 0; days < 6; days++)
        cr_expect(holds(&folder, thursday - days * DAY - HOUR));
    for (int weeks = 0; weeks < 7; weeks++)
        cr_expect(holds(&folder, monday - weeks * WEEK - HOUR));
    // Wednesday's last is among the hours, and Sunday's among the days.
    cr_expect_eq(folder.count, 24 + 5 + 6);
}

Test(backup_retention, frequent_backups_keep_their_latest_twelve_beside_the_hours)
{
    int64_t now = MONDAY + 2 * HOUR + 30 * 60;
    struct folder folder = after_backups(tiers_with_room_for(PLENTY), 60, now);
    cr_expect(holds(&folder, now - 11 * 60));
    cr_expect(holds(&folder, MONDAY + 2 * HOUR - 60));
    cr_expect(holds(&folder, MONDAY + HOUR - 60));
    cr_expect_eq(folder.count, 12 + 2);
}

Test(backup_retention, little_room_shortens_every_tier)
{
    int64_t monday = MONDAY + 20 * WEEK, thursday = monday + 3 * DAY, noon = thursday + 12 * HOUR;
    struct folder folder = after_backups(tiers_with_room_for(4), HOUR, noon);
    cr_expect_eq(folder.count, 4);
    cr_expect(holds(&folder, noon));
    cr_expect(holds(&folder, noon - HOUR));
    cr_expect(holds(&folder, thursday - HOUR));
    cr_expect(holds(&folder, monday - HOUR));
}

Test(backup_retention, any_room_is_kept_to_but_for_the_newest)
{
    for (int64_t room = 0; room < 40; room++) {
        struct folder folder = {0};
        for (int64_t now = MONDAY; now < MONDAY + 3 * WEEK; now += HOUR + 7) {
            back_up(&folder, tiers_with_room_for(room), now);
            cr_assert(holds(&folder, now) && (folder.count == 1 || (int64_t)folder.count <= room));
        }
    }
}

Test(backup_retention, a_year_of_downtime_costs_one_backup_of_each_tier_at_most)
{
    int64_t stopped = MONDAY + 20 * WEEK + 3 * DAY;
    struct folder folder = after_backups(tiers_with_room_for(PLENTY), HOUR, stopped);
    size_t before = folder.count;
    back_up(&folder, tiers_with_room_for(PLENTY), stopped + 365 * DAY);
    cr_expect_geq(folder.count, before + 1 - 3);
    cr_expect(holds(&folder, stopped));
}

Test(backup_retention, a_count_keeps_just_so_many_of_the_latest)
{
    int64_t now = MONDAY + 3 * WEEK;
    struct folder folder = after_backups(retention_latest(3), 6 * HOUR, now);
    cr_expect_eq(folder.count, 3);
    cr_expect(holds(&folder, now) && holds(&folder, now - 6 * HOUR) &&
              holds(&folder, now - 12 * HOUR));
}

Test(backup_retention, one_that_is_in_use_stays)
{
    struct stored_backup backups[] = {{MONDAY, SIZE, false}, {2, SIZE, false}, {1, SIZE, true}};
    retention_choose(retention_latest(1), backups, 3);
    cr_expect(backups[0].kept && !backups[1].kept && backups[2].kept);
}

Test(backup_retention, the_tiers_take_their_share_and_no_more_than_they_leave_free)
{
    cr_expect_eq(retention_tiers(25, 1000, 900).bytes_max, 250);
    cr_expect_eq(retention_tiers(25, 1000, 300).bytes_max, 150);
}
