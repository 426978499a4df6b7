#include "admin/commands.h"

#include "api/passwords.h"
#include "base/log.h"
#include "base/utc.h"
#include "game/core/vocabulary.h"
#include "protocol/json_reading.h"
#include "protocol/names.h"
#include "realm/chat.h"
#include "realm/directory.h"
#include "store/audit.h"
#include "store/chat.h"
#include "store/quarantine.h"

#include <inttypes.h>
#include <pwd.h>
#include <sodium.h>
#include <string.h>

enum { GRANT_MAX = 1000000000, MUTE_HOURS = 24, MUTE_HOURS_MAX = 1000000 };

// An order while it is carried out.
struct deed {
    const struct admin_desk *desk;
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

static bool status(struct deed *deed)
{
    bool running = deed->desk->survey != NULL;
    fprintf(deed->out, "daemon       %s\n", running ? "running" : "not running");
    fprintf(deed->out, "players      %" PRId64 "\n", players_count(deed->store));
    fprintf(deed->out, "database     %" PRId64 " bytes, and %" PRId64 " in its log\n",
            store_file_bytes(deed->store, ""), store_file_bytes(deed->store, "-wal"));
    int64_t set_aside = quarantine_count(deed->store);
    if (set_aside)
        fprintf(deed->out, "set aside    %" PRId64 " of their lofts\n", set_aside);
    if (running) {
        deed->desk->survey(deed->desk->daemon);
        const struct metrics *metrics = realm_metrics(deed->realm);
        fprintf(deed->out, "online       %" PRId64 "\nlast backup  ", metrics->players_online);
        print_time(deed->out, metrics->last_backup_at);
    }
    return true;
}

static bool health(struct deed *deed)
{
    fputs("ok\n", deed->out);
    return true;
}

static bool print_metrics(struct deed *deed)
{
    deed->desk->survey(deed->desk->daemon);
    char *text = metrics_text(realm_metrics(deed->realm));
    fputs(text, deed->out);
    free(text);
    return true;
}

static bool show(struct deed *deed)
{
    const struct account *account = &deed->account;
    struct belongings has = players_count_belongings(deed->store, account->player.id);
    fprintf(deed->out, "player       %s (%" PRId64 ")%s\nlast seen    ", account->player.name,
            account->player.id, account->banned_for[0] ? ", banned" : "");
    print_time(deed->out, account->seen_at);
    fprintf(deed->out, "day          %" PRId64 "\ncoins        %" PRId64 "\n", has.day, has.coins);
    fprintf(deed->out, "birds        %" PRId64 ", of which %" PRId64 " on offer\n", has.birds,
            has.offers);
    fprintf(deed->out, "pets         %" PRId64 "\nchat lines   %" PRId64 "\n", has.pets, has.lines);
    return true;
}

// From the operand, which goes into the audit too.
static bool read_amount(struct deed *deed, const char *name, int most, int64_t *amount)
{
    char *end;
    *amount = strtoll(deed->operand, &end, 10);
    if (*end || *amount < 1 || *amount > most)
        return refuse(deed->refusal, "usage", "%s must be a whole number from 1 to %d, not \"%s\"",
                      name, most, json_quotable(deed->operand));
    snprintf(deed->detail, sizeof deed->detail, "%" PRId64, *amount);
    return true;
}

static bool grant(struct deed *deed)
{
    int64_t coins;
    if (!read_amount(deed, "COINS", GRANT_MAX, &coins))
        return false;
    int64_t total = realm_grant(deed->realm, deed->account.player.id, coins);
    if (total < 0)
        return refuse(deed->refusal, "set_aside",
                      "the loft of %s is set aside; `loftd check` tells why",
                      deed->account.player.name);
    fprintf(deed->out, "%s now has %" PRId64 " G.\n", deed->account.player.name, total);
    return true;
}

static bool has_own_name(struct deed *deed)
{
    return !deed->account.player.guest ||
           refuse(deed->refusal, "guest", "%s is a guest, and has no name or password of its own",
                  deed->account.player.name);
}

static bool reset_password(struct deed *deed)
{
    if (!has_own_name(deed))
        return false;
    unsigned char secret[10];
    char password[2 * sizeof secret + 1], hash[PASSWORD_HASH_BYTES];
    randombytes_buf(secret, sizeof secret);
    passwords_hash(sodium_bin2hex(password, sizeof password, secret, sizeof secret), hash);

    realm_set_password(deed->realm, deed->account.player.id, hash, 0);
    fprintf(deed->out, "%s is logged out everywhere. The new password is:\n%s\n",
            deed->account.player.name, password);
    return true;
}

static bool ban(struct deed *deed)
{
    if (!name_clean(deed->operand ? deed->operand : "No reason was given.", &admins_message,
                    deed->detail, deed->refusal))
        return false;
    realm_ban_player(deed->realm, deed->account.player.id, deed->detail);
    fprintf(deed->out, "%s is banned.\n", deed->account.player.name);
    return true;
}

static bool unban(struct deed *deed)
{
    if (!deed->account.banned_for[0])
        return refuse(deed->refusal, "not_banned", "%s is not banned", deed->account.player.name);
    players_set_ban(deed->store, deed->account.player.id, NULL);
    fprintf(deed->out, "%s can play again.\n", deed->account.player.name);
    return true;
}

static bool mute(struct deed *deed)
{
    int64_t hours = MUTE_HOURS;
    if (deed->operand && !read_amount(deed, "HOURS", MUTE_HOURS_MAX, &hours))
        return false;
    int64_t until = realm_unix_time(deed->realm) + hours * 60 * 60;
    talk_mute(deed->store, deed->account.player.id, until);
    chat_tell_of_mute(deed->realm, deed->account.player.id);
    fprintf(deed->out, "%s cannot chat until ", deed->account.player.name);
    print_time(deed->out, until);
    return true;
}

static bool unmute(struct deed *deed)
{
    if (talk_muted_until(deed->store, deed->account.player.id) <= realm_unix_time(deed->realm))
        return refuse(deed->refusal, "not_muted", "%s is not muted", deed->account.player.name);
    talk_mute(deed->store, deed->account.player.id, 0);
    chat_tell_of_mute(deed->realm, deed->account.player.id);
    fprintf(deed->out, "%s can chat again.\n", deed->account.player.name);
    return true;
}

static bool rename_player(struct deed *deed)
{
    struct player renamed = deed->account.player;
    if (!has_own_name(deed) ||
        !name_clean(deed->operand, &new_account_name, renamed.name, deed->refusal) ||
        !directory_name_is_free(deed->store, renamed.name, renamed.id, deed->refusal))
        return false;

    players_rename(deed->store, renamed.id, renamed.name);
    realm_show_player(deed->realm, &renamed);
    memcpy(deed->detail, renamed.name, sizeof deed->detail);
    fprintf(deed->out, "%s is now %s, and logs in by that name.\n", deed->account.player.name,
            renamed.name);
    return true;
}

static bool announce(struct deed *deed)
{
    if (!name_clean(deed->operand, &admins_message, deed->detail, deed->refusal))
        return false;
    realm_announce(deed->realm, deed->detail);
    fprintf(deed->out, "Players told: %" PRId64 ".\n", realm_metrics(deed->realm)->players_online);
    return true;
}

// The command line reads the rest from the file, so that a long history never holds up the realm.
static bool export_player(struct deed *deed)
{
    fprintf(deed->out, "%" PRId64 "\n", deed->account.player.id);
    return true;
}

static bool delete_player(struct deed *deed)
{
    realm_delete_player(deed->realm, deed->account.player.id);
    fprintf(deed->out, "%s is deleted, with loft, birds, pets and history.\n",
            deed->account.player.name);
    return true;
}

static const struct admin_command {
    const char *name;
    const char *operands; // one in brackets may be left out
    size_t least, most;
    bool (*run)(struct deed *deed);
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

void admin_list_orders(FILE *out)
{
    for (const struct admin_command *command = commands;
         command < commands + ARRAY_LENGTH(commands); command++)
        fprintf(out, "\n  %s %-*s %s", command->name, 22 - (int)strlen(command->name),
                command->operands, command->help);
}

static const struct admin_command *find_command(const struct admin_order *order,
                                                struct refusal *refusal)
{
    static const struct vocabulary names = VOCABULARY_OF(commands, name);
    const char *name = order->word_count ? order->words[0] : "";
    int index = vocabulary_find(&names, name);
    if (index == VOCABULARY_UNKNOWN) {
        refusal_set(refusal, "usage", "there is no admin command \"%s\"; see `loftd admin --help`",
                    json_quotable(name));
        return NULL;
    }
    const struct admin_command *command = &commands[index];
    if (order->word_count - 1 >= command->least && order->word_count - 1 <= command->most)
        return command;
    refusal_set(
        refusal, "usage",
        "the command is `loftd admin %s%s%s`; put quotes around anything with a space in it", name,
        command->most ? " " : "", command->operands);
    return NULL;
}

bool admin_vet(const struct admin_order *order, bool *needs_daemon, struct refusal *refusal)
{
    const struct admin_command *command = find_command(order, refusal);
    *needs_daemon = command && command->probe;
    return command != NULL;
}

static bool find_player(struct deed *deed, const char *typed)
{
    char name[NAME_BYTES_MAX + 1];
    if (!name_clean(typed, &any_name, name, deed->refusal))
        return false;
    enum name_match match = directory_match_player(deed->store, name, &deed->account);
    if (match == NAME_FITS_SEVERAL)
        return refuse(deed->refusal, "no_such_player",
                      "several players have a name like %s; copy the exact one from admin_players",
                      name);
    return match == NAME_FITS_ONE ||
           refuse(deed->refusal, "no_such_player", "there is no player named %s", name);
}

static void record(const struct deed *deed, const struct admin_command *command, uid_t uid)
{
    const struct passwd *user = getpwuid(uid);
    struct audit_entry entry = {
        .admin = user ? user->pw_name : json_decimal(uid),
        .action = command->name,
        .player = command->names_player ? &deed->account.player : NULL,
        .detail = deed->detail[0] ? deed->detail : NULL,
    };
    audit_append(deed->store, &entry, realm_unix_time(deed->realm));
    if (deed->desk->survey)
        LOG(LOG_INFO, "admin", "admin", entry.admin, "action", entry.action, "player",
            entry.player ? json_decimal(entry.player->id) : NULL, "detail", entry.detail);
}

bool admin_carry_out(const struct admin_desk *desk, const struct admin_order *order, FILE *out,
                     struct refusal *refusal)
{
    const struct admin_command *command = find_command(order, refusal);
    if (!command)
        return false;
    struct deed deed = {.desk = desk,
                        .realm = desk->realm,
                        .store = realm_store(desk->realm),
                        .out = out,
                        .refusal = refusal};
    size_t operand = command->names_player ? 2 : 1;
    deed.operand = operand < order->word_count ? order->words[operand] : NULL;
    struct store_mark mark = store_mark(deed.store);
    bool done =
        (!command->names_player || find_player(&deed, order->words[1])) && command->run(&deed);
    char cause[STORE_ERROR_BYTES];
    if (store_recover(deed.store, mark, cause))
        return refuse(refusal, "damaged", "the realm cannot be read for that: %s", cause);
    if (!done)
        return false;
    if (!command->unaudited)
        record(&deed, command, order->admin);
    return true;
}
