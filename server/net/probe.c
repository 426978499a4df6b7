#include "net/probe.h"

#include "net/request.h"
#include "net/site.h"

#include <time.h>

enum { TIMEOUT_S = 10 };

struct probe {
    struct probe_result result;
    bool done;
};

static void read_answer(struct lws *wsi, struct probe_result *result)
{
    result->status = lws_http_client_http_response(wsi);
    char date[64];
    struct tm parts = {0};
    if (strptime(request_header(wsi, WSI_TOKEN_HTTP_DATE, date, sizeof date), "%a, %d %b %Y %T GMT",
                 &parts))
        result->date = timegm(&parts);
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t length)
{
    (void)user, (void)length;
    struct probe *probe = wsi ? lws_context_user(lws_get_context(wsi)) : NULL;
    if (!probe || probe->done)
        return 0;
    switch (reason) {
    case LWS_CALLBACK_ESTABLISHED_CLIENT_HTTP:
    case LWS_CALLBACK_CLIENT_FILTER_PRE_ESTABLISH:
        read_answer(wsi, &probe->result);
        break;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        snprintf(probe->result.error, sizeof probe->result.error, "%s",
                 in ? (const char *)in : "the connection failed");
        break;
    case LWS_CALLBACK_WSI_DESTROY:
        break;
    default:
        return 0;
    }
    probe->done = true;
    lws_cancel_service(lws_get_context(wsi));
    return -1;
}

static bool begin(struct lws_context *context, const struct site *site, enum probe_kind kind,
                  const char *client)
{
    char origin[SITE_ORIGIN_BYTES], path[sizeof site->path + 2 * NET_TOKEN_BYTES];
    memcpy(origin, site->origin, sizeof origin); // which lws_parse_uri cuts up
    snprintf(path, sizeof path, "%s/%s?client=%s", site->path[1] ? site->path : "",
             kind == PROBE_HEALTH ? "healthz" : "ws", client);
    struct lws_client_connect_info request = {
        .context = context,
        .host = strstr(site->origin, "//") + 2,
        .origin = site->origin,
        .path = path,
        .method = kind == PROBE_HEALTH ? "GET" : NULL,
        .alpn = "http/1.1",
        .ssl_connection = (site->secure ? LCCSCF_USE_SSL : 0) | LCCSCF_HTTP_NO_FOLLOW_REDIRECT,
        .port = site->secure ? 443 : 80,
    };
    const char *scheme, *no_path;
    return lws_parse_uri(origin, &scheme, &request.address, &request.port, &no_path) == 0 &&
           lws_client_connect_via_info(&request);
}

struct probe_result probe_send(const char *url, enum probe_kind kind, const char *client)
{
    static const struct lws_protocols protocols[] = {{.name = "probe", .callback = on_event}, {0}};
    struct probe probe = {0};
    lws_set_log_level(0, NULL);
    struct lws_context *context = lws_create_context(&(struct lws_context_creation_info){
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = protocols,
        .options = LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT | LWS_SERVER_OPTION_JUST_USE_RAW_ORIGIN,
        .timeout_secs = TIMEOUT_S,
        .fd_limit_per_thread = 16,
        .max_http_header_data2 = REQUEST_HEAD_BYTES_MAX,
        .user = &probe,
    });
    struct site site;
    if (context && site_init(&site, url, "") && begin(context, &site, kind, client)) {
        while (!probe.done && lws_service(context, 0) >= 0)
            continue;
    }
    if (context)
        lws_context_destroy(context);
    if (!probe.result.status && !probe.result.error[0])
        snprintf(probe.result.error, sizeof probe.result.error, "there was no answer");
    return probe.result;
}
