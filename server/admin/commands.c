#include "admin/commands.h"

#include "api/passwords.h"
#include "base/clocks.h"
#include "base/log.h"
#include "game/core/vocabulary.h"
#include "protocol/json_reading.h"
#include "protocol/names.h"
#include "realm/chat.h"
#include "realm/directory.h"
#include "realm/players.h"
#include "store/audit.h"
#include "store/chat.h"
#include "store/quarantine.h"

#include <inttypes.h>
#include <pwd.h>
#include <sodium.h>
#include <string.h>

enum { GRANT_MAX = 1000000000, MUTE_HOURS = 24, MUTE_HOURS_MAX = 1000000 };

// A request while it is carried out.
struct admin_call {
    const struct admin_context *context;
    struct realm *realm;
    struct store *store;
    struct account account;          // that it names
    const char *operand;             // the one after that, or NULL
    char detail[NAME_BYTES_MAX + 1]; // for the audit
    FILE *out;
    struct refusal *refusal;
};

static void print_time(FILE *out, int64_t unix_time)
{
    fprintf(out, "%s\n", unix_time ? utc_of(unix_time, "%F %T UTC").text : "none yet");
}

static bool status(struct admin_call *call)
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
        fprintf(call->out, "online       %" PRId64 "\nlast backup  ", metrics->players_online);
        print_time(call->out, metrics->last_backup_at);
    }
    return true;
}

static bool health(struct admin_call *call)
{
    fputs("ok\n", call->out);
    return true;
}

static bool print_metrics(struct admin_call *call)
{
    call->context->refresh_metrics(call->context->daemon);
    char *text = metrics_text(realm_metrics(call->realm));
    fputs(text, call->out);
    free(text);
    return true;
}

static bool show(struct admin_call *call)
{
    const struct account *account = &call->account;
    struct belongings has = players_count_belongings(call->store, account->player.id);
    fprintf(call->out, "player       %s (%" PRId64 ")%s\nlast seen    ", account->player.name,
            account->player.id, account->banned_for[0] ? ", banned" : "");
    print_time(call->out, account->seen_at);
    fprintf(call->out, "day          %" PRId64 "\ncoins        %" PRId64 "\n", has.day, has.coins);
    fprintf(call->out, "birds        %" PRId64 ", of which %" PRId64 " on offer\n", has.birds,
            has.offers);
    fprintf(call->out, "pets         %" PRId64 "\nchat lines   %" PRId64 "\n", has.pets, has.lines);
    return true;
}

// From the operand, which goes into the audit too.
static bool read_amount(struct admin_call *call, const char *name, int most, int64_t *amount)
{
    char *end;
    *amount = strtoll(call->operand, &end, 10);
    if (*end || *amount < 1 || *amount > most)
        return refuse(call->refusal, "usage", "%s must be a whole number from 1 to %d, not \"%s\"",
                      name, most, json_quotable(call->operand));
    snprintf(call->detail, sizeof call->detail, "%" PRId64, *amount);
    return true;
}

static bool grant(struct admin_call *call)
{
    int64_t coins;
    if (!read_amount(call, "COINS", GRANT_MAX, &coins))
        return false;
    int64_t total = realm_grant(call->realm, call->account.player.id, coins);
    if (total < 0)
        return refuse(call->refusal, "set_aside",
                      "the loft of %s is set aside; `loftd check` tells why",
                      call->account.player.name);
    fprintf(call->out, "%s now has %" PRId64 " G.\n", call->account.player.name, total);
    return true;
}

static bool has_own_name(struct admin_call *call)
{
    return !call->account.player.guest ||
           refuse(call->refusal, "guest", "%s is a guest, and has no name or password of its own",
                  call->account.player.name);
}

static bool reset_password(struct admin_call *call)
{
    if (!has_own_name(call))
        return false;
    unsigned char secret[10];
    char password[2 * sizeof secret + 1], hash[PASSWORD_HASH_BYTES];
    randombytes_buf(secret, sizeof secret);
    passwords_hash(sodium_bin2hex(password, sizeof password, secret, sizeof secret), hash);

    realm_set_password(call->realm, call->account.player.id, hash, 0);
    fprintf(call->out, "%s is logged out everywhere. The new password is:\n%s\n",
            call->account.player.name, password);
    return true;
}

static bool ban(struct admin_call *call)
{
    if (!name_clean(call->operand ? call->operand : "No reason was given.", &admins_message,
                    call->detail, call->refusal))
        return false;
    realm_ban_player(call->realm, call->account.player.id, call->detail);
    fprintf(call->out, "%s is banned.\n", call->account.player.name);
    return true;
}

static bool unban(struct admin_call *call)
{
    if (!call->account.banned_for[0])
        return refuse(call->refusal, "not_banned", "%s is not banned", call->account.player.name);
    players_set_ban(call->store, call->account.player.id, NULL);
    fprintf(call->out, "%s can play again.\n", call->account.player.name);
    return true;
}

static bool mute(struct admin_call *call)
{
    int64_t hours = MUTE_HOURS;
    if (call->operand && !read_amount(call, "HOURS", MUTE_HOURS_MAX, &hours))
        return false;
    int64_t until = realm_unix_time(call->realm) + hours * 60 * 60;
    chat_mute(call->store, call->account.player.id, until);
    chat_tell_of_mute(call->realm, call->account.player.id);
    fprintf(call->out, "%s cannot chat until ", call->account.player.name);
    print_time(call->out, until);
    return true;
}

static bool unmute(struct admin_call *call)
{
    if (chat_muted_until(call->store, call->account.player.id) <= realm_unix_time(call->realm))
        return refuse(call->refusal, "not_muted", "%s is not muted", call->account.player.name);
    chat_mute(call->store, call->account.player.id, 0);
    chat_tell_of_mute(call->realm, call->account.player.id);
    fprintf(call->out, "%s can chat again.\n", call->account.player.name);
    return true;
}

static bool rename_player(struct admin_call *call)
{
    struct player renamed = call->account.player;
    if (!has_own_name(call) ||
        !name_clean(call->operand, &new_account_name, renamed.name, call->refusal) ||
        !directory_name_is_free(call->store, renamed.name, renamed.id, call->refusal))
        return false;

    players_rename(call->store, renamed.id, renamed.name);
    realm_show_player(call->realm, &renamed);
    memcpy(call->detail, renamed.name, sizeof call->detail);
    fprintf(call->out, "%s is now %s, and logs in by that name.\n", call->account.player.name,
            renamed.name);
    return true;
}

static bool announce(struct admin_call *call)
{
    if (!name_clean(call->operand, &admins_message, call->detail, call->refusal))
        return false;
    realm_announce(call->realm, call->detail);
    fprintf(call->out, "Players told: %" PRId64 ".\n", realm_metrics(call->realm)->players_online);
    return true;
}

// The command line reads the rest from the file, so that a long history never holds up the realm.
static bool export_player(struct admin_call *call)
{
    fprintf(call->out, "%" PRId64 "\n", call->account.player.id);
    return true;
}

static bool delete_player(struct admin_call *call)
{
    realm_delete_player(call->realm, call->account.player.id);
    fprintf(call->out, "%s is deleted, with loft, birds, pets and history.\n",
            call->account.player.name);
    return true;
}

static const struct admin_command {
    const char *name;
    const char *operands; // one in brackets may be left out
    size_t least, most;
    bool (*run)(struct admin_call *call);
    const char *help;
    bool names_player; // by its first operand
    bool probe;        // it asks after the daemon itself, often
    bool unaudited;
} commands[] = {
    {"status", "", 0, 0, status, .help = "tell how the realm is"},
    {"health", "", 0, 0, health, "succeed only if a daemon runs and can commit", .probe = true,
     .unaudited = true},
    {"metrics", "", 0, 0, print_metrics, "print the running daemon's Prometheus metrics",
     .probe = true, .unaudited = true},
    {"show", "NAME", 1, 1, show, "tell what a player has", .names_player = true, .unaudited = true},
    {"grant", "NAME COINS", 2, 2, grant, "give a player coins", .names_player = true},
    {"reset-password", "NAME", 1, 1, reset_password, "print a new password, and void every login",
     .names_player = true},
    {"ban", "NAME [REASON]", 1, 2, ban, "keep a player out; the reason is shown at login",
     .names_player = true},
    {"unban", "NAME", 1, 1, unban, "let a player back in", .names_player = true},
    {"mute", "NAME [HOURS]", 1, 2, mute, "keep a player out of the chat, by default for 24 hours",
     .names_player = true},
    {"unmute", "NAME", 1, 1, unmute, "let a player chat again", .names_player = true},
    {"rename", "NAME NEW_NAME", 2, 2, rename_player, "change a player's name",
     .names_player = true},
    {"announce", "TEXT", 1, 1, announce, .help = "show a message to everyone online"},
    {"export", "NAME", 1, 1, export_player, "print a player's data as JSON", .names_player = true},
    {"delete", "NAME", 1, 1, delete_player, "delete a player and all that is theirs",
     .names_player = true},
};

void admin_list_commands(FILE *out)
{
    for (const struct admin_command *command = commands;
         command < commands + ARRAY_LENGTH(commands); command++)
        fprintf(out, "\n  %s %-*s %s", command->name, 22 - (int)strlen(command->name),
                command->operands, command->help);
}

static const struct admin_command *find_command(const struct admin_request *request,
                                                struct refusal *refusal)
{
    static const struct vocabulary names = VOCABULARY_OF(commands, name);
    const char *name = request->word_count ? request->words[0] : "";
    int index = vocabulary_find(&names, name);
    if (index == VOCABULARY_UNKNOWN) {
        refusal_set(refusal, "usage", "there is no admin command \"%s\"; see `loftd admin --help`",
                    json_quotable(name));
        return NULL;
    }
    const struct admin_command *command = &commands[index];
    if (request->word_count - 1 >= command->least && request->word_count - 1 <= command->most)
        return command;
    refusal_set(
        refusal, "usage",
        "the command is `loftd admin %s%s%s`; put quotes around anything with a space in it", name,
        command->most ? " " : "", command->operands);
    return NULL;
}

bool admin_validate(const struct admin_request *request, bool *needs_daemon,
                    struct refusal *refusal)
{
    const struct admin_command *command = find_command(request, refusal);
    *needs_daemon = command && command->probe;
    return command != NULL;
}

static bool find_player(struct admin_call *call, const char *typed)
{
    char name[NAME_BYTES_MAX + 1];
    if (!name_clean(typed, &any_name, name, call->refusal))
        return false;
    enum name_match match = directory_match_player(call->store, name, &call->account);
    if (match == NAME_FITS_SEVERAL)
        return refuse(call->refusal, "no_such_player",
                      "several players have a name like %s; copy the exact one from admin_players",
                      name);
    return match == NAME_FITS_ONE ||
           refuse(call->refusal, "no_such_player", "there is no player named %s", name);
}

static void record(const struct admin_call *call, const struct admin_command *command, uid_t uid)
{
    const struct passwd *user = getpwuid(uid);
    struct audit_entry entry = {
        .admin = user ? user->pw_name : json_decimal(uid),
        .action = command->name,
        .player = command->names_player ? &call->account.player : NULL,
        .detail = call->detail[0] ? call->detail : NULL,
    };
    audit_append(call->store, &entry, realm_unix_time(call->realm));
    if (call->context->refresh_metrics)
        LOG(LOG_INFO, "admin", "admin", entry.admin, "action", entry.action, "player",
            entry.player ? json_decimal(entry.player->id) : NULL, "detail", entry.detail);
}

bool admin_run(const struct admin_context *context, const struct admin_request *request, FILE *out,
               struct refusal *refusal)
{
    const struct admin_command *command = find_command(request, refusal);
    if (!command)
        return false;
    struct admin_call call = {.context = context,
                              .realm = context->realm,
                              .store = realm_store(context->realm),
                              .out = out,
                              .refusal = refusal};
    size_t operand = command->names_player ? 2 : 1;
    call.operand = operand < request->word_count ? request->words[operand] : NULL;
    struct store_mark mark = store_mark(call.store);
    bool done =
        (!command->names_player || find_player(&call, request->words[1])) && command->run(&call);
    char cause[STORE_ERROR_BYTES];
    if (store_recover(call.store, mark, cause))
        return refuse(refusal, "damaged", "the realm cannot be read for that: %s", cause);
    if (!done)
        return false;
    if (!command->unaudited)
        record(&call, command, request->admin);
    return true;
}
