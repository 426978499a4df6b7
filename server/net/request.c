#include "net/request.h"

const struct net_refusal request_foreign_origin = {
    403, "foreign_origin",
    "This page is not the realm's own. If it should be, the admin can name it with --public-url."};

const char *request_header(struct lws *wsi, enum lws_token_indexes token, char *value, size_t size)
{
    if (lws_hdr_copy(wsi, value, (int)size, token) <= 0)
        value[0] = '\0';
    return value;
}

// `name` ends in its "=".
static void read_parameter(struct lws *wsi, const char *name, char token[NET_TOKEN_BYTES])
{
    char parameter[2 * NET_TOKEN_BYTES];
    const char *value = lws_get_urlarg_by_name(wsi, name, parameter, sizeof parameter);
    if (!value || !memccpy(token, value, '\0', NET_TOKEN_BYTES))
        token[0] = '\0';
}

static enum net_method method_of(int lws_method)
{
    if (lws_method == LWSHUMETH_GET || lws_method == LWSHUMETH_HEAD)
        return NET_GET;
    return lws_method == LWSHUMETH_POST ? NET_POST : NET_OTHER_METHOD;
}

// HTTP/1.0 has no such thing, and its clients would take the 100 for their answer.
bool request_expects_continue(struct lws *wsi)
{
    char expect[sizeof "100-continue" + 1];
    char version[sizeof "HTTP/1.1" + 1];
    request_header(wsi, WSI_TOKEN_HTTP_EXPECT, expect, sizeof expect);
    request_header(wsi, WSI_TOKEN_HTTP, version, sizeof version);
    return strcasecmp(expect, "100-continue") == 0 && strcasecmp(version, "HTTP/1.1") == 0;
}

bool request_has_etag(struct lws *wsi, const char *etag)
{
    char kept[REQUEST_HEAD_BYTES_MAX + 1];
    request_header(wsi, WSI_TOKEN_HTTP_IF_NONE_MATCH, kept, sizeof kept);
    return strcmp(kept, "*") == 0 || strstr(kept, strchr(etag, '"')); // weak or not
}

struct request_head request_read(struct net_connection *connection, struct net_request *request)
{
    struct net *net = connection->net;
    struct lws *wsi = connection->wsi;
    *request = (struct net_request){.private = connection->private};

    char *path = NULL;
    int path_length = 0;
    int method = lws_http_get_uri_and_method(wsi, &path, &path_length);
    request->method = method_of(method);
    if (path && (size_t)path_length < sizeof request->path)
        memcpy(request->path, path, (size_t)path_length);
    read_parameter(wsi, "client=", request->client);
    read_parameter(wsi, "player=", request->player);

    struct request_head head = {.wants_body = method != LWSHUMETH_HEAD};
    char value[REQUEST_HEAD_BYTES_MAX + 1];
    site_read_cookie(&net->site, request_header(wsi, WSI_TOKEN_HTTP_COOKIE, value, sizeof value),
                     request->cookie);

    if (request->method == NET_POST)
        memccpy(request->user_agent,
                request_header(wsi, WSI_TOKEN_HTTP_USER_AGENT, value, sizeof value), '\0',
                sizeof request->user_agent - 1);

    char host[SITE_ORIGIN_BYTES];
    request_header(wsi, WSI_TOKEN_HOST, host, sizeof host);
    request_header(wsi, WSI_TOKEN_ORIGIN, value, sizeof value);
    head.origin_allowed = site_allows_origin(&net->site, value, host);

    // The realm speaks no TLS, so a page of its own that has it came through a proxy.
    bool shows_proxy = (head.origin_allowed && site_is_https(value)) ||
                       lws_hdr_total_length(wsi, WSI_TOKEN_HTTP_X_REAL_IP) > 0;
    request_header(wsi, WSI_TOKEN_X_FORWARDED_FOR, value, sizeof value);
    shows_proxy |= value[0] != '\0';
    head.client = forwarding_find_client(connection, value, shows_proxy);
    request->address_is_proxy = forwarding_is_proxy(connection, head.client, shows_proxy);
    address_name(head.client, request->address);
    forwarding_note_probe(connection, request->client, shows_proxy);
    return head;
}
