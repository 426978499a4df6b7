#include "realm/operations/metrics.h"

#include "base/log.h"
#include "base/memory.h"

#include <inttypes.h>
#include <string.h>

static const int64_t bounds_us[HISTOGRAM_BOUNDS] = {100,   250,   500,   1000,   2500,   5000,
                                                    10000, 25000, 50000, 100000, 250000, 1000000};

void counts_add(struct counts *counts, const char *label)
{
    size_t i = 0;
    while (i < counts->length && strcmp(counts->rows[i].label, label) != 0)
        i++;
    if (i == COUNTS_MAX)
        return;
    counts->length += i == counts->length;
    counts->rows[i].label = label;
    counts->rows[i].count++;
}

void histogram_add(struct histogram *histogram, int64_t microseconds)
{
    size_t bucket = 0;
    while (bucket < HISTOGRAM_BOUNDS && microseconds > bounds_us[bucket])
        bucket++;
    histogram->buckets[bucket]++;
    histogram->sum_us += microseconds;
}

int64_t histogram_p99_us(const struct histogram *histogram)
{
    int64_t count = 0;
    for (size_t i = 0; i <= HISTOGRAM_BOUNDS; i++)
        count += histogram->buckets[i];
    size_t bucket = 0;
    int64_t within = histogram->buckets[0];
    while (bucket < HISTOGRAM_BOUNDS - 1 && 100 * within < 99 * count)
        within += histogram->buckets[++bucket];
    return bounds_us[bucket];
}

static void write_head(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP loftd_%s %s\n# TYPE loftd_%s %s\n", name, help, name, type);
}

static void write_value(FILE *out, const char *name, const char *type, const char *help,
                        int64_t value)
{
    write_head(out, name, type, help);
    fprintf(out, "loftd_%s %" PRId64 "\n", name, value);
}

static void write_counts(FILE *out, const char *name, const char *key, const char *help,
                         const struct counts *counts)
{
    write_head(out, name, "counter", help);
    for (size_t i = 0; i < counts->length; i++)
        fprintf(out, "loftd_%s{%s=\"%s\"} %" PRId64 "\n", name, key, counts->rows[i].label,
                counts->rows[i].count);
}

static void write_histogram(FILE *out, const char *name, const char *help,
                            const struct histogram *histogram)
{
    write_head(out, name, "histogram", help);
    int64_t count = 0;
    for (size_t i = 0; i < HISTOGRAM_BOUNDS; i++) {
        count += histogram->buckets[i];
        fprintf(out, "loftd_%s_bucket{le=\"%g\"} %" PRId64 "\n", name, (double)bounds_us[i] / 1e6,
                count);
    }
    count += histogram->buckets[HISTOGRAM_BOUNDS];
    fprintf(out, "loftd_%s_bucket{le=\"+Inf\"} %" PRId64 "\n", name, count);
    fprintf(out, "loftd_%s_sum %.6f\nloftd_%s_count %" PRId64 "\n", name,
            (double)histogram->sum_us / 1e6, name, count);
}

static void write_backups(FILE *out, const struct metrics *metrics)
{
    write_value(out, "backup_interval_seconds", "gauge",
                "Time between scheduled backups, or 0 if they are off.",
                metrics->backup_interval_s);
    write_value(out, "last_backup_timestamp_seconds", "gauge",
                "When the newest scheduled backup was made, or 0.", metrics->last_backup_at);
    write_value(out, "backup_failures_total", "counter", "Scheduled backups that failed.",
                metrics->backup_failures);
    write_value(out, "backups_bytes", "gauge", "Size of all the scheduled backups that are kept.",
                metrics->backup_bytes);
    write_value(out, "backup_command_configured", "gauge", "1 if there is a --backup-command.",
                metrics->has_backup_command);
    write_value(out, "backup_command_last_success_timestamp_seconds", "gauge",
                "When it last succeeded, or 0.", metrics->last_backup_command_at);
    write_value(out, "backup_command_failures_total", "counter", "Runs of it that failed.",
                metrics->backup_command_failures);
}

char *metrics_text(const struct metrics *metrics)
{
    char *text;
    size_t length;
    FILE *out = memory_open_stream(&text, &length);
    write_value(out, "players_online", "gauge", "Players with at least one websocket.",
                metrics->players_online);
    write_value(out, "connections", "gauge", "Open HTTP and websocket connections.",
                metrics->connections);
    write_value(out, "lofts_set_aside", "gauge", "Lofts that could not be loaded.",
                metrics->lofts_set_aside);
    write_value(out, "lofts_pending", "gauge", "Lofts whose tables trail the game.",
                metrics->lofts_pending);
    write_counts(out, "commands_total", "type", "Commands that were accepted.", &metrics->commands);
    write_counts(out, "refusals_total", "code", "Commands and HTTP requests that were refused.",
                 &metrics->refusals);
    write_counts(out, "reports_total", "kind", "Reports that players made.", &metrics->reports);
    write_value(out, "reports_open", "gauge", "Reports that no moderator has handled.",
                metrics->reports_open);
    write_histogram(out, "commit_seconds", "Time taken by a commit, with its fsync.",
                    &metrics->commits);
    write_histogram(out, "loop_lag_seconds",
                    "Time taken by a turn of the loop, during which everything else waits.",
                    &metrics->loop_lag);
    write_value(out, "database_bytes", "gauge", "Size of the database file.",
                metrics->database_bytes);
    write_value(out, "wal_bytes", "gauge", "Size of its write-ahead log.", metrics->wal_bytes);
    write_value(out, "disk_bytes", "gauge", "Size of the database's file system.",
                metrics->disk_bytes);
    write_value(out, "disk_free_bytes", "gauge", "Free space on it.", metrics->disk_free_bytes);
    write_backups(out, metrics);
    write_value(out, "log_lines_dropped_total", "counter",
                "Lines that the log's reader was not ready for.", log_dropped_lines());
    fclose(out);
    return text;
}
