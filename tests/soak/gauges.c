#include "soak/gauges.h"

#include <dirent.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const double mebibyte = 1024 * 1024;

// Not the median: a password that is being hashed takes 19 MiB, and may do so half the time.
static const double floor_quantile = 0.1;

// What a bird in an awake loft may take: its row, its name, and the allocator's slack.
static const double bird_mebibytes = 512.0 / 1024 / 1024;

// From the middle third of the stretch to the last, the floor may rise by a slack and a share.
static const struct {
    const char *name;
    enum promise promise;
    double slack, share;
    const char *unreadable;
} rules[GAUGE_COUNT] = {
    [GAUGE_MEMORY] = {"memory, MiB", PROMISE_MEMORY, 1.5, 0.10,
                      "It needs the id of a daemon that this user may inspect."},
    [GAUGE_DESCRIPTORS] = {"descriptors", PROMISE_DESCRIPTORS, 30, 0.20,
                           "It needs the id of a daemon that this user may inspect."},
    [GAUGE_WAL] = {"WAL, MiB", PROMISE_WAL, 16, 0, "It needs read access to the realm's file."},
};

static double read_memory(int pid)
{
    static const char label[] = "RssAnon:";
    char text[256];
    snprintf(text, sizeof text, "/proc/%d/status", pid);
    FILE *status = fopen(text, "r");
    if (!status)
        return -1;
    double mebibytes = -1;
    while (fgets(text, sizeof text, status)) {
        if (strncmp(text, label, strlen(label)) == 0)
            mebibytes = strtod(text + strlen(label), NULL) / 1024;
    }
    fclose(status);
    return mebibytes;
}

static double count_descriptors(int pid)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd", pid);
    DIR *folder = opendir(path);
    if (!folder)
        return -1;
    double count = 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

static double read_wal(const char *database)
{
    char path[PATH_MAX];
    struct stat file;
    snprintf(path, sizeof path, "%s-wal", database);
    return stat(path, &file) == 0 ? (double)file.st_size / mebibyte : -1;
}

double gauges_read(const struct gauges *gauges, enum gauge gauge)
{
    if (gauge == GAUGE_WAL)
        return gauges->database ? read_wal(gauges->database) : -1;
    return gauge == GAUGE_MEMORY ? read_memory(gauges->pid) : count_descriptors(gauges->pid);
}

void gauges_sample(struct gauges *gauges, size_t birds)
{
    series_add(&gauges->birds, (double)birds);
    for (enum gauge gauge = 0; gauge < GAUGE_COUNT; gauge++) {
        double reading = gauges_read(gauges, gauge);
        if (reading >= 0)
            series_add(&gauges->readings[gauge], reading);
    }
}

// The first third is for caches to fill.
static double early(const struct series *readings)
{
    return series_quantile(readings, 1.0 / 3, 2.0 / 3, floor_quantile);
}

static double late(const struct series *readings)
{
    return series_quantile(readings, 2.0 / 3, 1, floor_quantile);
}

void gauges_judge(const struct gauges *gauges, enum gauge gauge, const char *excuse,
                  struct findings *findings)
{
    const struct series *readings = &gauges->readings[gauge];
    excuse = readings->count == 0 ? rules[gauge].unreadable : excuse;
    if (excuse) {
        findings_omit(findings, rules[gauge].promise, excuse);
        return;
    }
    double allowed = early(readings) * (1 + rules[gauge].share) + rules[gauge].slack;
    if (gauge == GAUGE_MEMORY)
        allowed += bird_mebibytes * fmax(late(&gauges->birds) - early(&gauges->birds), 0);
    findings_check(findings, rules[gauge].promise, late(readings) <= allowed,
                   "%s: rose from %.1f to %.1f, where %.1f is allowed", rules[gauge].name,
                   early(readings), late(readings), allowed);
}

void gauges_print(const struct gauges *gauges, FILE *out)
{
    if (gauges->pid || gauges->database)
        fprintf(out, "%-18s %9s %9s %10s\n", "Unbroken stretch", "middle", "end", "peak");
    for (enum gauge gauge = 0; gauge < GAUGE_COUNT; gauge++) {
        const struct series *readings = &gauges->readings[gauge];
        if (readings->count > 0)
            fprintf(out, "%-18s %9.1f %9.1f %10.1f\n", rules[gauge].name, early(readings),
                    late(readings), series_quantile(readings, 0, 1, 1));
    }
}
