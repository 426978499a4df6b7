#include "bench/load/dialects.h"

#include <inttypes.h>
#include <string.h>

enum { COMMAND_BYTES = 160 };

static void take_reply(struct member *member, struct delivery reply)
{
    member_expect(member->name[0] && delivery_has(reply, member->name), "the new name", reply);
    member->name[0] = '\0';
    member->crowd->on_reply(member, reply);
}

// loftd's protocol, which the plain Node server speaks too.

static void on_loftd_message(void *owner, struct delivery message)
{
    struct member *member = owner;
    if (message.length == 0)
        return;
    if (!member->joined) {
        member_expect(delivery_has(message, "\"type\":\"snapshot\""), "a snapshot", message);
        member_joined(member, &message);
    } else if (delivery_has(message, "\"type\":\"reply\"")) {
        char accepted[48];
        snprintf(accepted, sizeof accepted, "\"id\":%" PRId64 ",\"ok\":true", member->id);
        member_expect(delivery_has(message, accepted), accepted, message);
        take_reply(member, message);
    }
}

static void connect_to_loftd(struct member *member)
{
    member_open(member, NULL, on_loftd_message);
}

static void rename_in_json(struct member *member, int64_t bird)
{
    char text[COMMAND_BYTES];
    snprintf(text, sizeof text,
             "{\"id\":%" PRId64 ",\"type\":\"bird.rename\",\"bird\":\"%" PRId64
             "\",\"name\":\"%s\"}",
             member->id, bird, member->name);
    link_send(member->link, text, strlen(text), false);
}

const struct dialect loftd_dialect = {connect_to_loftd, rename_in_json};

// The echo, which is sent the same bytes.

static void on_echo(void *owner, struct delivery message)
{
    if (message.length == 0)
        member_joined(owner, NULL);
    else
        take_reply(owner, message);
}

static void connect_to_echo(struct member *member)
{
    member_open(member, NULL, on_echo);
}

const struct dialect echo_dialect = {connect_to_echo, rename_in_json};

// Colyseus. A seat is reserved over HTTP, and the patch with the new name serves as the reply.

enum { JOIN_ROOM = 10, ROOM_DATA = 13, ROOM_STATE = 14, ROOM_STATE_PATCH = 15 };
enum { MSGPACK_MAP = 0x80, MSGPACK_TEXT = 0xa0, MSGPACK_UINT32 = 0xce };

static void on_colyseus_message(void *owner, struct delivery message)
{
    struct member *member = owner;
    if (message.length == 0)
        return;
    if (message.bytes[0] == JOIN_ROOM) {
        link_send(member->link, message.bytes, 1, true);
    } else if (message.bytes[0] == ROOM_STATE) {
        member_joined(member, &message);
    } else {
        member_expect(message.bytes[0] == ROOM_STATE_PATCH, "a patch", message);
        take_reply(member, message);
    }
}

static void on_seat(void *owner, struct delivery seat)
{
    const char *process = member_expect_after(seat, "\"processId\":\"");
    const char *room = member_expect_after(seat, "\"roomId\":\"");
    const char *session = member_expect_after(seat, "\"sessionId\":\"");
    char path[128];
    snprintf(path, sizeof path, "/%.*s/%.*s?sessionId=%.*s", (int)strcspn(process, "\""), process,
             (int)strcspn(room, "\""), room, (int)strcspn(session, "\""), session);
    member_open(owner, path, on_colyseus_message);
}

static void connect_to_colyseus(struct member *member)
{
    link_ask((struct link_request){member->crowd->server->port, "/matchmake/create/loft",
                                   member->cookie, on_seat, member},
             "{\"client\":\"" CROWD_CLIENT "\"}");
}

// Of under 32 bytes.
static char *pack_text(char *end, const char *text)
{
    *end++ = (char)(MSGPACK_TEXT | strlen(text));
    return stpcpy(end, text);
}

static char *pack_number(char *end, int64_t number)
{
    uint32_t big_endian = htonl((uint32_t)number);
    *end++ = (char)MSGPACK_UINT32;
    return mempcpy(end, &big_endian, sizeof big_endian);
}

static void rename_in_msgpack(struct member *member, int64_t bird)
{
    char bytes[COMMAND_BYTES] = {ROOM_DATA}, bird_text[24];
    snprintf(bird_text, sizeof bird_text, "%" PRId64, bird);
    char *end = pack_text(bytes + 1, "bird.rename");
    *end++ = (char)(MSGPACK_MAP | 3);
    end = pack_number(pack_text(end, "id"), member->id);
    end = pack_text(pack_text(end, "bird"), bird_text);
    end = pack_text(pack_text(end, "name"), member->name);
    link_send(member->link, bytes, (size_t)(end - bytes), true);
}

const struct dialect colyseus_dialect = {connect_to_colyseus, rename_in_msgpack};
