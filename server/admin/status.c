// Admin commands about the realm as a whole.

#include "admin/handlers.h"
#include "realm/players.h"
#include "store/quarantine.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_backups(const struct admin_call *call, const struct metrics *metrics)
{
    fputs("last backup  ", call->out);
    admin_print_time(call, metrics->last_backup_at);
    if (metrics->backups_kept) {
        fprintf(call->out, "backups      %" PRId64 " in %" PRId64 " bytes, back to ",
                metrics->backups_kept, metrics->backup_bytes);
        admin_print_time(call, metrics->oldest_backup_at);
    }
    if (metrics->has_backup_command) {
        fputs("last copy    ", call->out);
        admin_print_time(call, metrics->last_backup_command_at);
    }
    if (metrics->backup_is_failing)
        fputs("failing      the latest backup; `loftd doctor` tells why\n", call->out);
    if (metrics->backup_command_is_failing)
        fputs("failing      the latest --backup-command; `loftd doctor` tells why\n", call->out);
}

bool handle_admin_status(struct admin_call *call)
{
    bool running = call->context->refresh_metrics != NULL;
    fprintf(call->out, "daemon       %s\n", running ? "running" : "not running");
    fprintf(call->out, "players      %" PRId64 "\n", players_count(call->store));
    fprintf(call->out, "database     %" PRId64 " bytes, and %" PRId64 " in its log\n",
            store_file_bytes(call->store, ""), store_file_bytes(call->store, "-wal"));
    int64_t set_aside = quarantine_count(call->store);
    if (set_aside)
        fprintf(call->out, "set aside    %" PRId64 " of their lofts\n", set_aside);
    if (running) {
        call->context->refresh_metrics(call->context->daemon);
        const struct metrics *metrics = realm_metrics(call->realm);
        fprintf(call->out, "online       %" PRId64 "\n", metrics->players_online);
        print_backups(call, metrics);
    }
    return true;
}

bool handle_admin_health(struct admin_call *call)
{
    fputs("ok\n", call->out);
    return true;
}

bool handle_admin_sync(struct admin_call *call)
{
    realm_sync_all(call->realm);
    fputs("The tables and views are current.\n", call->out);
    return true;
}

bool handle_admin_metrics(struct admin_call *call)
{
    call->context->refresh_metrics(call->context->daemon);
    char *text = metrics_text(realm_metrics(call->realm));
    fputs(text, call->out);
    free(text);
    return true;
}

bool handle_admin_diagnostics(struct admin_call *call)
{
    if (!call->context->diagnose)
        return refuse(call->refusal, "no_daemon", "only a running daemon has diagnostics");
    fprintf(call->out, "%s\n", json_print(call->context->diagnose(call->context->daemon)).bytes);
    return true;
}

bool handle_admin_backup(struct admin_call *call)
{
    if (!call->context->begin_backup)
        return refuse(call->refusal, "no_daemon", "only a running daemon makes scheduled backups");
    if (!call->context->begin_backup(call->context->daemon, call->refusal))
        return false;
    fputs("A backup has begun. `loftd doctor` and the log tell how it ends.\n", call->out);
    return true;
}
