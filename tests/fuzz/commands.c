// Fuzzes the socket's messages, through the real realm. An input is a series of lines.
//
//   #3             as the first line, gives every loft other luck
//   +12            12 seconds pass
//   -300           everyone is away for 300 seconds
//   @1             what follows is sent on this one of `seats`
//   {"type":...    a message, to which the next id is added
//   anything else  a message as it stands

#include "base/array.h"
#include "base/memory.h"
#include "base/scratch.h"
#include "commands/dispatch.h"
#include "fuzz/harness/expect.h"
#include "fuzz/harness/fixture.h"
#include "protocol/json.h"
#include "store/accounts/players.h"
#include "support/bots/mirror.h"
#include "support/virtual/host.h"

#include <stdlib.h>
#include <string.h>

const char target_separator[] = "\n";

enum { LUCKS_MAX = 9999 };

// These keep an input quick.
enum { LINES_MAX = 300, PLAYED_SECONDS_MAX = 1500, ABSENCES_MAX = 4, AWAY_SECONDS_MAX = 1000000 };

static const struct {
    int64_t player_id;
    const char *client;
} seats[] = {{ODETTE, "first"}, {ODETTE, "second"}, {PIET, "first"}, {GUEST, "first"}};

struct tab {
    struct virtual_peer peer;
    json_t *state; // the snapshot, with every patch since
    int replies, updates;
    bool refused; // the latest reply
};

struct play {
    struct virtual_host host;
    struct tab tabs[ARRAY_LENGTH(seats)];
    size_t seat;
    int last_id, played_seconds, absences;
};

static const struct realm_settings *settings;

static void receive(void *context, const char *text, size_t length)
{
    struct tab *tab = context;
    json_t *message = expect_json((struct span){text, length});
    bool is_snapshot = text_is(message, "type", "snapshot");
    EXPECT(is_snapshot == !tab->state, "a snapshot must come first, and once: %s", text);

    if (is_snapshot) {
        tab->state = json_incref(value_at(message, "state"));
    } else if (text_is(message, "type", "reply")) {
        tab->replies++;
        tab->refused = !true_at(message, "ok");
        if (tab->refused)
            expect_error(message);
        EXPECT(!tab->refused || !value_at(message, "patch"), "a refusal has a patch: %s", text);
    } else {
        tab->updates++;
    }
    mirror_patch(tab->state, value_at(message, "patch"));
    json_decref(message);
}

static void commit(struct play *play)
{
    EXPECT(virtual_commit(&play->host), "cannot save: %s",
           store_error(realm_store(play->host.realm)));
    scratch_reset();
}

static void connect_tab(struct play *play, struct tab *tab, int64_t player_id, const char *client)
{
    struct account account;
    players_find_by_id(realm_store(play->host.realm), player_id, &account);
    json_decref(tab->state);
    *tab = (struct tab){.peer = {receive, tab}};
    virtual_connect(&play->host, &tab->peer, &account.player, player_id, client);
    commit(play);
}

static struct tab *connected_tab(struct play *play)
{
    struct tab *tab = &play->tabs[play->seat];
    if (!tab->peer.session)
        connect_tab(play, tab, seats[play->seat].player_id, seats[play->seat].client);
    return tab;
}

static void send_message(struct play *play, struct span message)
{
    struct tab *tab = connected_tab(play);
    int64_t rows = fixture_rows_written(play->host.realm);
    tab->replies = tab->updates = 0;

    // In a block of its own, so that reading past its end is caught.
    char *alone = memcpy(memory_new(message.length), message.bytes, message.length);
    dispatch_message(tab->peer.session, alone, message.length);
    free(alone);
    commit(play);
    if (!tab->peer.session && tab->peer.close_reason == CLOSE_FLOODING)
        return;

    int length = (int)message.length;
    EXPECT(tab->replies == 1, "%d replies to %.*s", tab->replies, length, message.bytes);
    EXPECT(!tab->refused || (fixture_rows_written(play->host.realm) == rows && tab->updates == 0),
           "a refused command had an effect: %.*s", length, message.bytes);
}

static void send_with_id(struct play *play, struct span after_type)
{
    char *text;
    size_t length;
    FILE *out = memory_open_stream(&text, &length);
    fprintf(out, "{\"id\":%d,\"type\"", ++play->last_id);
    fwrite(after_type.bytes, 1, after_type.length, out);
    fclose(out);
    send_message(play, (struct span){text, length});
    free(text);
}

static void expect_fresh_snapshot_agrees(struct play *play, size_t seat)
{
    struct tab fresh = {0};
    connect_tab(play, &fresh, seats[seat].player_id, "fresh");
    char difference[MIRROR_DIFFERENCE_BYTES];
    EXPECT(!mirror_difference(play->tabs[seat].state, fresh.state, difference),
           "the patched state is not a fresh snapshot's: %s", difference);
    virtual_disconnect(&fresh.peer);
    json_decref(fresh.state);
}

static void everyone_leaves(struct play *play)
{
    for (size_t seat = 0; seat < ARRAY_LENGTH(seats); seat++) {
        if (play->tabs[seat].peer.session)
            expect_fresh_snapshot_agrees(play, seat);
        virtual_disconnect(&play->tabs[seat].peer);
    }
    commit(play);
}

static int number_up_to(struct span digits, int most)
{
    char *text = span_text(digits);
    unsigned long number = strtoul(text, NULL, 10);
    free(text);
    return number < (unsigned long)most ? (int)number : most;
}

static void pass(struct play *play, int seconds)
{
    virtual_pass(&play->host, (int64_t)seconds * 1000);
    commit(play);
}

static void play_line(struct play *play, struct span line)
{
    if (span_skip(&line, "+")) {
        int seconds = number_up_to(line, PLAYED_SECONDS_MAX - play->played_seconds);
        play->played_seconds += seconds;
        connected_tab(play);
        pass(play, seconds);
    } else if (play->absences < ABSENCES_MAX && span_skip(&line, "-")) {
        play->absences++;
        everyone_leaves(play);
        pass(play, number_up_to(line, AWAY_SECONDS_MAX));
    } else if (span_skip(&line, "@")) {
        play->seat = (size_t)number_up_to(line, ARRAY_LENGTH(seats) - 1);
    } else if (span_skip(&line, "{\"type\"")) {
        send_with_id(play, line);
    } else {
        send_message(play, line);
    }
}

void target_prepare(void)
{
    settings = fixture_build();
}

void target_run(struct span input)
{
    struct play play = {.host.now = FIXTURE_START};
    struct refusal refusal;
    fixture_restore();
    EXPECT(virtual_open(&play.host, settings, &refusal), "%s", refusal.message);

    if (span_skip(&input, "#"))
        fixture_change_luck(play.host.realm, number_up_to(span_take(&input, "\n"), LUCKS_MAX));
    for (int lines = 0; input.bytes && lines < LINES_MAX; lines++)
        play_line(&play, span_take(&input, target_separator));
    everyone_leaves(&play);
    fixture_audit(play.host.realm);

    virtual_close(&play.host);
    for (size_t seat = 0; seat < ARRAY_LENGTH(seats); seat++)
        json_decref(play.tabs[seat].state);
}
