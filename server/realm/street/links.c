#include "realm/street/links.h"

#include "base/scratch.h"
#include "realm/street/membership.h"
#include "store/street/mixes.h"

#include <ctype.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIGNATURE_BYTES = 12, CODE_BYTES = 80 };

// What a code says: an invitation's street and keeper, or a replay's mix and round.
struct subject {
    int64_t first, second;
};

// Such as 7-31-5f0c9a41d2e87b6033aa19c4.
struct code {
    char text[CODE_BYTES];
};

static struct code sign(const struct realm *realm, const char *purpose, struct subject subject)
{
    char claim[CODE_BYTES];
    snprintf(claim, sizeof claim, "%s %" PRId64 " %" PRId64, purpose, subject.first,
             subject.second);
    const struct dice_key *key = realm_dice_key(realm);
    unsigned char hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)claim, strlen(claim), key->bytes,
                       sizeof key->bytes);

    char hex[2 * SIGNATURE_BYTES + 1];
    struct code code = {0};
    snprintf(code.text, sizeof code.text, "%" PRId64 "-%" PRId64 "-%s", subject.first,
             subject.second, sodium_bin2hex(hex, sizeof hex, hash, SIGNATURE_BYTES));
    return code;
}

// Forgives capitals, and the punctuation that a link picks up at the end of a sentence.
static bool verify(const struct realm *realm, const char *purpose, const char *typed,
                   struct subject *subject)
{
    struct code code = {0};
    size_t length = strspn(typed, "0123456789abcdefABCDEF-");
    for (size_t i = 0; i < length && i < CODE_BYTES - 1; i++)
        code.text[i] = (char)tolower((unsigned char)typed[i]);

    char *end;
    subject->first = strtoll(code.text, &end, 10);
    subject->second = *end ? strtoll(end + 1, NULL, 10) : 0;
    return sodium_memcmp(code.text, sign(realm, purpose, *subject).text, CODE_BYTES) == 0;
}

const char *links_invitation_code(const struct realm *realm, int64_t street_id, int64_t keeper_id)
{
    return scratch_copy_text(sign(realm, "street", (struct subject){street_id, keeper_id}).text);
}

const char *links_replay_link(const struct realm *realm, const struct mix *mix)
{
    char link[sizeof REPLAY_PAGE_PREFIX + CODE_BYTES];
    snprintf(link, sizeof link, REPLAY_PAGE_PREFIX "%s",
             sign(realm, "mix", (struct subject){mix->id, mix->round}).text);
    return scratch_copy_text(link);
}

bool links_open_invitation(struct realm *realm, const char *typed,
                           struct street_invitation *invitation, struct refusal *refusal)
{
    const char *slash = strrchr(typed, '/');
    struct subject subject;
    if (!verify(realm, "street", slash ? slash + 1 : typed, &subject))
        return refuse(refusal, "no_such_invitation",
                      "This realm has no such invitation to a street. Check that you have the "
                      "whole link.");
    int64_t street_id = subject.first, keeper_id = subject.second;
    if (!street_load_of(realm, keeper_id, &invitation->street) ||
        invitation->street.id != street_id)
        return refuse(refusal, "invitation_ended",
                      "The keeper who invited you is no longer on that street. Ask for a new "
                      "link, or join any street with room.");
    invitation->roof = street_roof_of(&invitation->street, keeper_id);
    return true;
}

bool links_open_replay(struct realm *realm, const char *code, struct mix *mix,
                       struct refusal *refusal)
{
    struct subject subject;
    if (!verify(realm, "mix", code, &subject))
        return refuse(refusal, "no_such_replay",
                      "This realm has no such replay. Check that you have the whole link.");
    // After a backup is restored, a later mix may have the same id.
    int64_t mix_id = subject.first, round = subject.second;
    return (round_at(realm_game_ms(realm)) < round + MIX_KEPT_ROUNDS &&
            mixes_load(realm_store(realm), realm_dice_key(realm), mix_id, mix) &&
            mix->round == round) ||
           refuse(refusal, "replay_expired",
                  "This replay is gone. A replay is kept for two weeks.");
}
