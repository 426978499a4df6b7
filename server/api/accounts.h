// Signing up, logging in and out, and the rest of what can be done to an account.
#pragma once

#include "api/deletions.h"
#include "api/exports.h"
#include "api/passwords.h"
#include "base/throttle.h"
#include "net/net.h"
#include "realm/realm.h"

struct accounts {
    struct realm *realm;
    const struct net *net;
    struct passwords passwords;
    struct exports exports;
    struct deletions deletions;
    struct throttle signups;    // new lofts, by address
    struct throttle costly;     // whatever checks a password or exports an account, by address
    struct throttle own_costly; // the same, by the player who is logged in
    struct throttle guesses;    // wrong passwords or codes, by account and address
    struct throttle invitation_guesses; // by address
    struct throttle downloads;          // exports, by player
};

// One request about an account.
struct account_request {
    struct accounts *accounts;
    struct net_exchange *exchange;
    const struct net_request *http;
    struct store_mark mark; // from which its reads count
};

extern const struct net_refusal accounts_not_logged_in, accounts_other_player, accounts_damaged;

// A browser's tabs share one cookie, so a page names the player that it shows. True if the request
// names anyone but the player whose cookie it has.
bool accounts_names_another(const struct net_request *request, const struct account *caller);

// The handlers, in accounts/. Each answers the request, now or once its long work is done.
typedef void account_handler(const struct account_request *request,
                             const struct credentials *credentials);
account_handler accounts_check_admission;
account_handler accounts_identify, accounts_add_guest, accounts_sign_up, accounts_claim,
    accounts_log_in, accounts_change_password, accounts_log_out, accounts_export, accounts_delete;
account_handler accounts_recover, accounts_renew_recovery_code, accounts_read_link,
    accounts_use_link, accounts_list_logins, accounts_end_logins;
