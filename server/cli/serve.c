// `loftd serve`: turns flags into the daemon's settings.

#include "base/array.h"
#include "cli/options.h"
#include "cli/subcommands.h"
#include "daemon/daemon.h"
#include "protocol/arguments.h"
#include "realm/budget.h"
#include "realm/operations/settings.h"

#include <libgen.h>
#include <unistd.h>

enum { LIMIT_MAX = 1000000 };

// Beside the program in a build folder, or under the same prefix once installed.
static void find_client(char directory[PATH_MAX])
{
    char program[PATH_MAX] = "";
    size_t size = sizeof program;
    uv_exepath(program, &size);
    const char *folder = dirname(program);
    snprintf(directory, PATH_MAX, "%s/client", folder);
    if (access(directory, F_OK) != 0)
        snprintf(directory, PATH_MAX, "%s/../share/loftkeeper/client", folder);
}

static bool check_admission(const char *admission, struct refusal *refusal)
{
    const struct parameter flag = {"--admission", WORD(admission_words)};
    return !admission || arguments_read_word(&flag, admission, &(int){0}, refusal);
}

bool subcommand_serve(int argc, char **argv, struct refusal *refusal)
{
    char client_dir[PATH_MAX];
    find_client(client_dir);
    struct daemon_settings settings = {
        .realm.database_path = DEFAULT_DATABASE,
        .net.listen = "127.0.0.1:8080",
        .net.client_dir = client_dir,
        .backups = {.interval_s = -1, .disk_percent = 25, .command_timeout_s = 30 * 60},
    };
    int64_t time_scale = 1, signups = 60, logins = 120, commands = COMMANDS_PER_SECOND_DEFAULT,
            lines = 20;
    int64_t market_day = 30, defer_from = 2001;
    int64_t per_address = 100, connections = 20000, ping_ms = 20000;
    bool new_realm = false;

    const struct flag flags[] = {
        {"db", "PATH", "The realm's database, created if it is missing.",
         .text = &settings.realm.database_path},
        {"new-realm", NULL, "Creates it even where the log or the backups of an earlier realm lie.",
         .on = &new_realm},
        {"listen", "HOST:PORT", "Where to listen. Port 0 picks a free one.",
         .text = &settings.net.listen},
        {"public-url", "URL", "Where players' browsers find the realm, if that is behind a proxy.",
         .text = &settings.net.public_url},
        {"trusted-proxy", "LIST", "Addresses or ranges whose X-Forwarded-For is believed.",
         .text = &settings.net.trusted_proxies},
        {"client-dir", "PATH", "The built client.", .text = &settings.net.client_dir},
        {"time-scale", "N", "Runs all game time N times faster.", .number = &time_scale, 1, 1000},
        {"market-from-day", "N", "The day of a loft's calendar on which the market opens to it.",
         .number = &market_day, 0, LIMIT_MAX},
        {"admission", "WHO",
         "Who may start a loft: open, invite or closed. It overrides the stored setting, which is "
         "open at first.",
         .text = &settings.realm.admission},
        {"signups-per-hour", "N", "New lofts from one address. 0 lifts the limit.",
         .number = &signups, 0, LIMIT_MAX},
        {"logins-per-minute", "N", "Logins from one address. 0 lifts the limit.", .number = &logins,
         0, LIMIT_MAX},
        {"commands-per-second", "N",
         "Commands from one player. 0 lifts the limit, and the budgets of time.",
         .number = &commands, 0, LIMIT_MAX},
        {"chat-lines-per-minute", "N", "Chat lines and reports from one player. 0 lifts the limit.",
         .number = &lines, 0, LIMIT_MAX},
        {"connections-per-address", "N", "Websockets from one address. 0 lifts the limit.",
         .number = &per_address, 0, LIMIT_MAX},
        {"max-connections", "N", "Connections in all.", .number = &connections, 1, LIMIT_MAX},
        {"ping-interval-ms", "N", "Between pings. Three unanswered ones close a connection.",
         .number = &ping_ms, 100, LIMIT_MAX},
        {"defer-writes-from", "N",
         "With so many players online, the tables may trail by a minute. 0 keeps them current.",
         .number = &defer_from, 0, LIMIT_MAX},
        {"metrics-listen", "HOST:PORT",
         "Where to serve /metrics for Prometheus. Without it they are not served.",
         .text = &settings.net.private_listen},
        {"backup-dir", "PATH",
         "Where scheduled backups go, if not in the database's name with .backups added.",
         .text = &settings.backups.folder},
        {"backup-interval-s", "N",
         "Between scheduled backups: an hour, or six with --backups-kept. 0 turns them off.",
         .number = &settings.backups.interval_s, 0, 10 * LIMIT_MAX},
        {"backups-kept", "N",
         "Keeps the latest N backups, in place of hourly, daily and weekly ones.",
         .number = &settings.backups.kept, 1, LIMIT_MAX},
        {"backup-disk-percent", "N",
         "The most of their disk that hourly, daily and weekly backups may take.",
         .number = &settings.backups.disk_percent, 1, 50},
        {"backup-command", "COMMAND",
         "Run by the shell after each scheduled backup, whose path is in LOFTD_BACKUP.",
         .text = &settings.backups.command},
        {"backup-command-timeout-s", "N",
         "After which that command, and all that it started, is ended.",
         .number = &settings.backups.command_timeout_s, 1, LIMIT_MAX},
    };
    struct usage usage = {"serve", "Runs a realm, and serves the game to browsers.", flags,
                          ARRAY_LENGTH(flags), .from_environment = true};
    if (!options_parse(&usage, argc, argv, &(struct operands){0}, refusal) ||
        !check_admission(settings.realm.admission, refusal))
        return false;

    // A count that was chosen for backups six hours apart must still reach as far back.
    if (settings.backups.interval_s < 0)
        settings.backups.interval_s = (settings.backups.kept ? 6 : 1) * 60 * 60;
    settings.realm.if_missing = new_realm ? STORE_CREATE_ANYWAY : STORE_CREATE;
    settings.realm.time_scale = (int)time_scale;
    settings.realm.commands_per_second = (int)commands;
    settings.realm.chat_lines_per_minute = (int)lines;
    settings.realm.defer_writes_from = (int)defer_from;
    settings.realm.market_from_day = (int)market_day;
    settings.net.connections_max = (int)connections;
    settings.net.sockets_per_address = (int)per_address;
    settings.net.time_share = budgets_scale((int)commands);
    settings.net.ping_interval_ms = (int)ping_ms;
    settings.limits.signups_per_hour = (int)signups;
    settings.limits.logins_per_minute = (int)logins;
    // Enough to renew all of an address's sockets each second.
    settings.limits.joins_per_second = (int)per_address;
    return daemon_run(&settings, refusal);
}
