// The floor: libwebsockets on libuv, set up as loftd has it, sending each message back.

#include <err.h>
#include <libwebsockets.h>
#include <stdlib.h>
#include <uv.h>

enum { RECEIVE_BUFFER_BYTES = 256, MESSAGE_BYTES_MAX = 128 };

// A client sends its next message only once it has this one back.
struct session {
    size_t length;
    unsigned char bytes[LWS_PRE + MESSAGE_BYTES_MAX];
};

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t length)
{
    struct session *session = user;
    if (reason == LWS_CALLBACK_RECEIVE) {
        if (length > MESSAGE_BYTES_MAX)
            return -1;
        memcpy(session->bytes + LWS_PRE, in, length);
        session->length = length;
        lws_callback_on_writable(wsi);
    } else if (reason == LWS_CALLBACK_SERVER_WRITEABLE && session->length > 0) {
        if (lws_write(wsi, session->bytes + LWS_PRE, session->length, LWS_WRITE_TEXT) < 0)
            return -1;
        session->length = 0;
    }
    return 0;
}

int main(void)
{
    static const struct lws_protocols protocols[] = {
        {.name = "echo",
         .callback = on_event,
         .per_session_data_size = sizeof(struct session),
         .rx_buffer_size = RECEIVE_BUFFER_BYTES},
        {0},
    };
    static const lws_retry_bo_t no_pings = {0};
    struct lws_context_creation_info info = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_VALIDATE_UTF8 | LWS_SERVER_OPTION_DISABLE_IPV6 |
                   LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND,
        .foreign_loops = (void *[]){uv_default_loop()},
        .iface = "127.0.0.1",
        .protocols = protocols,
        .retry_and_idle_policy = &no_pings,
    };
    lws_set_log_level(LLL_ERR, NULL);
    struct lws_context *context = lws_create_context(&info);
    struct lws_vhost *vhost = context ? lws_create_vhost(context, &info) : NULL;
    if (!vhost)
        errx(EXIT_FAILURE, "cannot listen");
    printf("listening on http://127.0.0.1:%d\n", lws_get_vhost_listen_port(vhost));
    fflush(stdout);
    return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
