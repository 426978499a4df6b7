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

static void read_client_parameter(struct lws *wsi, char client[NET_TOKEN_BYTES])
{
    char parameter[sizeof "client=" + NET_TOKEN_BYTES];
    const char *value = lws_get_urlarg_by_name(wsi, "client=", parameter, sizeof parameter);
    if (!value || !memccpy(client, value, '\0', NET_TOKEN_BYTES))
        client[0] = '\0';
}

struct request_head request_read(struct net_connection *connection, struct net_request *request)
{
    struct net *net = connection->net;
    struct lws *wsi = connection->wsi;
    *request = (struct net_request){.private = connection->private};

    char *path = NULL;
    int path_length = 0;
    int method = lws_http_get_uri_and_method(wsi, &path, &path_length);
    request->post = method == LWSHUMETH_POST;
    if (path && (size_t)path_length < sizeof request->path)
        memcpy(request->path, path, (size_t)path_length);
    read_client_parameter(wsi, request->client);

    struct request_head head = {
        .method_known = request->post || method == LWSHUMETH_GET || method == LWSHUMETH_HEAD,
        .wants_body = method != LWSHUMETH_HEAD,
    };
    char value[REQUEST_HEAD_BYTES_MAX + 1];
    site_read_cookie(&net->site, request_header(wsi, WSI_TOKEN_HTTP_COOKIE, value, sizeof value),
                     request->cookie);

    request_header(wsi, WSI_TOKEN_X_FORWARDED_FOR, value, sizeof value);
    head.client = proxies_find_client(&net->proxies, connection->peer, value);
    address_name(head.client, request->address);

    char host[256];
    request_header(wsi, WSI_TOKEN_HOST, host, sizeof host);
    request_header(wsi, WSI_TOKEN_ORIGIN, value, sizeof value);
    head.origin_allowed = site_allows_origin(&net->site, value, host);
    return head;
}
