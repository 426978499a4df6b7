#include "views/career_facts.h"

#include "game/breeding/nest.h"
#include "game/breeding/studbook.h"
#include "game/economy/decorations.h"
#include "game/economy/goals.h"
#include "game/flying/lost.h"
#include "game/flying/toss.h"
#include "views/birds.h"

static void put_site(cJSON *sites, const struct toss_site *site)
{
    cJSON *object = json_put_object(sites, site->id);
    json_put_constant(object, "name", site->name);
    json_put_integer(object, "distance_km", site->distance_km);
    json_put_integer(object, "bearing_deg", site->bearing_deg);
}

static void put_colour(cJSON *colours, int colour)
{
    struct genes genes = studbook_colour_example(colour);
    struct looks looks = looks_of(&genes);
    char name[LOOKS_WORDS_BYTES];
    looks_describe(&looks, name);
    const char *grizzle = looks.grizzle_copies == 2 ? "white grizzle" : "grizzle";

    cJSON *object = json_put_object(colours, vocabulary_word(&studbook_colour_words, colour));
    json_put_text(object, "name", looks.grizzle_copies ? grizzle : name);
    json_put(object, "looks", looks_json(&looks));
    cJSON *needs = json_put_array(object, "needs");
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        char allele = genes.from_sire[locus];
        if (allele != ALLELE_WILD)
            json_append_constant(needs, allele_word(locus, allele));
    }
}

static void append_goal(cJSON *list, const struct goal *goal)
{
    cJSON *object = json_append_object(list);
    json_put_constant(object, "id", goal->id);
    json_put_constant(object, "title", goal->title);
    json_put_constant(object, "hint", goal->hint);
    json_put_integer(object, "coins", goal->coins);
}

static void put_decoration(cJSON *members, const struct decoration *decoration)
{
    cJSON *object = json_put_object(members, decoration->id);
    json_put_constant(object, "name", decoration->name);
    json_put_constant(object, "description", decoration->description);
    json_put_boolean(object, "paint", decoration->is_paint);
}

static void put_dominance(cJSON *members, const struct locus_facts *locus)
{
    cJSON *alleles = json_put_array(members, locus->name);
    for (int rank = 0; rank < locus->allele_count; rank++)
        json_append_constant(alleles, locus->alleles[rank].word);
}

cJSON *career_facts_json(void)
{
    cJSON *facts = cJSON_CreateObject();
    json_put_integer(facts, "breeding_age_days", BREEDING_AGE_DAYS);
    json_put_integer(facts, "retirement_age_days", RETIREMENT_AGE_DAYS);
    json_put_integer(facts, "toss_birds_max", TOSS_BIRDS_MAX);
    json_put_integer(facts, "walk_in_days", WALK_IN_DAYS);
    json_put_integer(facts, "familiar_after_days", FAMILIAR_AFTER_DAYS);

    cJSON *members = json_put_object(facts, "sites");
    for (int site = 0; site < SITE_COUNT; site++)
        put_site(members, &toss_sites[site]);
    members = json_put_object(facts, "colours");
    for (int colour = 0; colour < STUDBOOK_COLOUR_COUNT; colour++)
        put_colour(members, colour);
    members = json_put_object(facts, "dominance");
    for (int locus = 0; locus < LOCUS_COUNT; locus++)
        put_dominance(members, &loci[locus]);
    members = json_put_array(facts, "goals");
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        append_goal(members, &goals[goal]);
    members = json_put_object(facts, "decorations");
    for (int decoration = 0; decoration < DECORATION_COUNT; decoration++)
        put_decoration(members, &decorations[decoration]);
    return facts;
}
