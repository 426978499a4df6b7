// Wright's coefficient, from pedigrees in a real file.

#include "fixtures/lofts.h"
#include "store/lineage.h"

#include <sodium/core.h>
#include <unistd.h>

enum { BIRDS_MAX = 5000, KEEPER = 1 };

static char path[] = "/tmp/loftkeeper-XXXXXX";
static struct store *store;
static struct {
    int64_t sire, dam;
} parents[BIRDS_MAX];
static int64_t last_id;

static void open_store(void)
{
    cr_assert_geq(sodium_init(), 0);
    close(mkstemp(path));
    struct refusal refusal;
    store = store_open(path, STORE_CREATE, &(struct realm_row){0}, &refusal);
    cr_assert(store, "%s", refusal.message);
}

static void close_store(void)
{
    store_close(store);
    unlink(path);
}

TestSuite(lineage, .init = open_store, .fini = close_store);

static int64_t founder(void)
{
    return ++last_id;
}

static int64_t chick_of(int64_t sire, int64_t dam)
{
    struct bird chick = {.id = ++last_id, .sire = sire, .dam = dam};
    chick.inbreeding = lineage_inbreeding(store, sire, dam);
    lineage_add(store, KEEPER, &chick);
    parents[chick.id].sire = sire;
    parents[chick.id].dam = dam;
    return chick.id;
}

Test(lineage, gives_the_textbook_values_for_close_kin)
{
    int64_t grandsire = founder(), granddam = founder();
    int64_t uncle = chick_of(grandsire, granddam), aunt = chick_of(grandsire, granddam);
    int64_t niece = chick_of(founder(), aunt), nephew = chick_of(uncle, founder());
    expect_exact(lineage_inbreeding(store, grandsire, granddam), 0);
    expect_exact(lineage_inbreeding(store, founder(), niece), 0);
    expect_exact(lineage_inbreeding(store, grandsire, aunt), 0.25);
    expect_exact(lineage_inbreeding(store, uncle, niece), 0.125);
    expect_exact(lineage_inbreeding(store, chick_of(grandsire, founder()), aunt), 0.125);
    expect_exact(lineage_inbreeding(store, nephew, niece), 0.0625);
}

Test(lineage, follows_the_recurrence_through_50_generations_of_siblings)
{
    const double first_four[] = {0.25, 0.375, 0.5, 0.594};
    int64_t cock = founder(), hen = founder();
    double last = 0, before_last = 0;
    for (size_t generation = 0; generation < 50; generation++) {
        int64_t son = chick_of(cock, hen);
        hen = chick_of(cock, hen);
        cock = son;

        double expected = (1 + 2 * last + before_last) / 4;
        expect_exact(lineage_inbreeding(store, cock, hen), expected);
        if (generation < ARRAY_LENGTH(first_four))
            expect_near(expected, first_four[generation], 0.0005);
        before_last = last;
        last = expected;
    }
}

Test(lineage, is_at_most_one_when_stored_coefficients_are_too_low)
{
    int64_t cock = founder(), hen = founder();
    for (int generation = 0; generation < 10; generation++) {
        for (int i = 0; i < 2; i++)
            lineage_add(store, KEEPER, &(struct bird){.id = ++last_id, .sire = cock, .dam = hen});
        cock = last_id - 1;
        hen = last_id;
    }
    expect_exact(lineage_inbreeding(store, cock, hen), 1);
}

// The definition of kinship, with no short cut.
// NOLINTNEXTLINE(misc-no-recursion)
static double plain_kinship(int64_t one, int64_t other)
{
    if (!one || !other)
        return 0;
    if (one < other)
        return plain_kinship(other, one);
    if (one == other)
        return (1 + plain_kinship(parents[one].sire, parents[one].dam)) / 2;
    return (plain_kinship(parents[one].sire, other) + plain_kinship(parents[one].dam, other)) / 2;
}

Test(lineage, agrees_with_the_definition_on_tangled_pedigrees)
{
    int inbred = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct dice_key key = dice_key_from_seed(seed);
        struct dice dice = dice_for(&key, DICE_EGG, 0, 0, 0);
        int64_t first = founder();
        founder();
        for (int count = 2; count < 20; count++) {
            int sire = dice_between(&dice, 0, count - 1);
            int dam = (sire + dice_between(&dice, 1, count - 1)) % count;
            double expected = plain_kinship(first + sire, first + dam);
            expect_exact(lineage_inbreeding(store, first + sire, first + dam), expected);
            inbred += expected > 0;
            if (dice_chance(&dice, 0.15))
                founder();
            else
                chick_of(first + sire, first + dam);
        }
    }
    cr_expect_gt(inbred, 300);
}

Test(lineage, sees_the_near_kin_of_a_line_that_is_too_long_to_read_whole)
{
    int64_t cock = founder();
    while (last_id < 4500) {
        int64_t hen = founder();
        lineage_add(store, KEEPER, &(struct bird){.id = ++last_id, .sire = cock, .dam = hen});
        cock = last_id;
    }
    int64_t hen = founder(), son = chick_of(cock, hen);
    expect_exact(lineage_inbreeding(store, son, chick_of(cock, hen)), 0.25);
}

Test(lineage, tells_apart_birds_that_have_one_place_in_the_cache)
{
    enum { CACHED = 65521 };
    int64_t cock = founder(), hen = founder(), son = chick_of(cock, hen);
    lineage_add(store, KEEPER, &(struct bird){.id = son + CACHED, .sire = 100, .dam = 101});
    for (int round = 0; round < 2; round++) {
        expect_exact(lineage_inbreeding(store, son, hen), 0.25);
        expect_exact(lineage_inbreeding(store, son + CACHED, hen), 0);
    }
}

Test(lineage, counts_a_shared_forebear_only_among_the_latest_4096)
{
    // The pair are half siblings. Their sire is older than the whole of one dam's pedigree.
    int64_t sire = founder(), dam = founder(), other_dam = founder();
    for (int forebears = 5; forebears < 4095; forebears += 2) {
        int64_t mate = founder();
        lineage_add(store, KEEPER, &(struct bird){.id = ++last_id, .sire = mate, .dam = dam});
        dam = last_id;
    }
    int64_t hen = chick_of(sire, other_dam);
    expect_exact(lineage_inbreeding(store, chick_of(sire, dam), hen), 0.125);
    expect_exact(lineage_inbreeding(store, chick_of(sire, chick_of(founder(), dam)), hen), 0);
}
