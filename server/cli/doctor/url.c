// Whether the realm's URL leads to this very daemon, and what the proxy does on the way.

#include "cli/doctor/examination.h"
#include "net/probe.h"
#include "net/site.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

struct round_trip {
    struct probe_result answer;
    const cJSON *seen; // what the daemon saw of the request, or NULL if it never came
};

static struct round_trip send_probe(const struct examination *exam, enum probe_kind kind)
{
    char client[32];
    snprintf(client, sizeof client, PROBE_CLIENT_PREFIX "%08x", randombytes_random());
    struct round_trip trip = {probe_send(fact_text(exam->daemon, "url"), kind, client), NULL};
    struct refusal refusal;
    const cJSON *seen = cJSON_GetObjectItem(facts_fetch(exam->database, &refusal), "probe");
    if (strcmp(fact_text(seen, "client"), client) == 0)
        trip.seen = seen;
    return trip;
}

static bool examine_route(struct examination *exam, const struct round_trip *trip)
{
    const char *url = fact_text(exam->daemon, "url"), *listen = fact_text(exam->daemon, "listen");
    unsigned status = trip->answer.status;
    if (trip->seen && status == 200) {
        report(exam, VERDICT_OK, "url", "%s leads to this realm.", url);
        return true;
    }
    if (!status && (strstr(trip->answer.error, "SSL") || strstr(trip->answer.error, "cert"))) {
        report(exam, VERDICT_FAILURE, "url", "%s fails the TLS handshake (%s).", url,
               trip->answer.error);
        remedy("Give the proxy a valid certificate for that name. Name a private CA in "
               "SSL_CERT_FILE.");
    } else if (!status) {
        report(exam, VERDICT_FAILURE, "url", "%s cannot be reached from here: %s.", url,
               trip->answer.error);
        remedy("Check --public-url, its name in DNS, the firewall, and that the proxy runs.");
    } else if (status == 401 || status == 403) {
        report(exam, VERDICT_WARNING, "url", "%s answers %u, so what lies behind it is unchecked.",
               url, status);
        remedy("That is right if your proxy asks for a password. Try the game in a browser.");
    } else if (status / 100 == 3) {
        report(exam, VERDICT_FAILURE, "url", "%s redirects elsewhere.", url);
        remedy("Set --public-url to the address at which a browser ends up.");
    } else if (status == 200) {
        report(exam, VERDICT_FAILURE, "url", "%s leads to another realm or site, or to a cache.",
               url);
        remedy("Correct --public-url, or point the proxy at %s.", listen);
    } else {
        report(exam, VERDICT_FAILURE, "url", "%s answers %u.", url, status);
        remedy("Point the proxy at %s, and have it strip any path of that URL.", listen);
    }
    return false;
}

static void examine_encryption(struct examination *exam)
{
    if (!fact_holds(exam->daemon, "has_public_url")) {
        report(exam, VERDICT_WARNING, "url",
               "There is no --public-url, so only the daemon's own address was tried.");
        remedy("For players on the internet, put a proxy with TLS in front, and set "
               "LOFTD_PUBLIC_URL.");
    } else if (!site_is_https(fact_text(exam->daemon, "url"))) {
        report(exam, VERDICT_WARNING, "url", "It is not https, so passwords travel unencrypted.");
        remedy("Put a proxy with TLS in front, and set LOFTD_PUBLIC_URL to its https address.");
    }
}

static void examine_forwarding(struct examination *exam, const cJSON *seen)
{
    const char *peer = fact_text(seen, "peer");
    const char *stranger = fact_text(exam->daemon, "untrusted_proxy");
    if (!fact_holds(seen, "shows_proxy") && stranger[0]) {
        report(exam, VERDICT_WARNING, "proxy",
               "Requests with a proxy's headers have come from %s, which is not trusted.",
               stranger);
        remedy("Only if that proxy is yours, add it to LOFTD_TRUSTED_PROXY, and set "
               "LOFTD_PUBLIC_URL.");
    } else if (!fact_holds(seen, "shows_proxy")) {
        report(exam, VERDICT_OK, "proxy", "The request showed no sign of one.");
    } else if (!fact_holds(seen, "peer_is_trusted")) {
        report(exam, VERDICT_FAILURE, "proxy",
               "It is not trusted, so all players share one address and its limits.");
        remedy("Add %s to LOFTD_TRUSTED_PROXY, and restart the daemon.", peer);
    } else if (!fact_holds(seen, "names_client")) {
        report(exam, VERDICT_FAILURE, "proxy",
               "It does not name its clients, so all players share one address and its limits.");
        remedy("Have it append each client's address to X-Forwarded-For.");
    } else {
        report(exam, VERDICT_OK, "proxy", "%s is trusted, and names its clients.", peer);
    }
}

// With no login, the realm refuses the socket. That it was asked for one is enough.
static void examine_websocket(struct examination *exam)
{
    if (fact_holds(send_probe(exam, PROBE_WEBSOCKET).seen, "asks_for_websocket")) {
        report(exam, VERDICT_OK, "proxy", "Requests for a websocket reach the realm.");
    } else {
        report(exam, VERDICT_FAILURE, "proxy",
               "It does not pass websockets on, so nobody can play.");
        remedy("Have it use HTTP/1.1, and forward the headers Upgrade and Connection.");
    }
}

void examine_url(struct examination *exam)
{
    struct round_trip trip = send_probe(exam, PROBE_HEALTH);
    if (trip.answer.date)
        exam->proxy_ahead_s = trip.answer.date - time(NULL);
    if (!examine_route(exam, &trip))
        return;
    examine_encryption(exam);
    examine_forwarding(exam, trip.seen);
    examine_websocket(exam);
}
