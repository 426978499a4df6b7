#include "net/request.h"

#include "base/log.h"
#include "net/probe.h"

// Anybody can send the headers of a proxy, and must not fill the log with them.
enum { WARNING_INTERVAL_MS = 60 * 60 * 1000 };

static void warn(const struct net *net, uint64_t *next_ms, const char *event, struct address proxy,
                 const char *message)
{
    if (uv_now(net->loop) < *next_ms)
        return;
    *next_ms = uv_now(net->loop) + WARNING_INTERVAL_MS;
    char address[NET_ADDRESS_BYTES];
    address_print(proxy, address);
    LOG(LOG_WARNING, event, "address", address, "message", message);
}

struct address forwarding_find_client(const struct net_connection *connection, char *forwarded_for,
                                      bool shows_proxy)
{
    struct net *net = connection->net;
    struct address client = connection->peer;
    if (connection->private || !shows_proxy)
        return client;

    if (!proxies_include(&net->proxies, client)) {
        address_print(client, net->observations.untrusted_proxy);
        warn(net, &net->next_untrusted_warning_ms, "proxy_untrusted", client,
             "Requests come through a proxy that is not trusted, so all players behind it share "
             "one address and its limits. If the proxy is yours, add this address to "
             "--trusted-proxy (LOFTD_TRUSTED_PROXY).");
    } else if (!proxies_find_client(&net->proxies, forwarded_for, &client)) {
        warn(net, &net->next_unnamed_warning_ms, "proxy_names_no_client", client,
             "This trusted proxy sends no readable address in X-Forwarded-For, so all players "
             "behind it share one address and its limits. Have it add that header.");
    }
    return client;
}

// A stranger can send a proxy's headers, so they count only from a private network.
bool forwarding_is_proxy(const struct net_connection *connection, struct address client,
                         bool shows_proxy)
{
    const struct proxies *trusted = &connection->net->proxies;
    bool has_untrusted_proxy = shows_proxy && !proxies_include(trusted, connection->peer);
    return address_is_loopback(client) || proxies_include(trusted, client) ||
           (has_untrusted_proxy && address_is_private(client));
}

void forwarding_note_probe(const struct net_connection *connection, const char *client,
                           bool shows_proxy)
{
    if (strncmp(client, PROBE_CLIENT_PREFIX, strlen(PROBE_CLIENT_PREFIX)) != 0)
        return;
    struct net *net = connection->net;
    struct net_probe *probe = &net->observations.probe;
    snprintf(probe->client, sizeof probe->client, "%s", client);
    address_print(connection->peer, probe->peer);
    probe->shows_proxy = shows_proxy;
    probe->peer_is_trusted = proxies_include(&net->proxies, connection->peer);

    char value[REQUEST_HEAD_BYTES_MAX + 1];
    struct address hop = connection->peer;
    request_header(connection->wsi, WSI_TOKEN_X_FORWARDED_FOR, value, sizeof value);
    probe->names_client = proxies_find_client(&net->proxies, value, &hop);
    request_header(connection->wsi, WSI_TOKEN_CONNECTION, value, sizeof value);
    probe->asks_for_websocket = strcasestr(value, "upgrade") &&
                                lws_hdr_total_length(connection->wsi, WSI_TOKEN_UPGRADE) > 0;
}
