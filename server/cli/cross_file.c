#include "cli/input.h"

#include "protocol/arguments.h"
#include "protocol/json_reading.h"
#include "views/birds.h"

#include <string.h>

static bool read_allele(const cJSON *item, enum locus locus, enum allele *allele,
                        struct refusal *refusal)
{
    const struct locus_facts *facts = &loci[locus];
    const char *text = cJSON_GetStringValue(item);
    if (!text)
        return refuse(refusal, "bad_argument", "Each allele of \"%s\" must be a string.",
                      facts->name);
    *allele = ALLELE_WILD;
    if (strcmp(text, "+") == 0)
        return true;

    struct vocabulary words = VOCABULARY_OF(facts->alleles, word);
    words.count = facts->allele_count;
    int rank;
    if (!arguments_read_word(&(struct parameter){facts->name, WORD(words)}, text, &rank, refusal))
        return false;
    *allele = facts->alleles[rank].allele;
    return true;
}

static bool read_locus(const cJSON *list, enum locus locus, enum sex sex, struct genes *genes,
                       struct refusal *refusal)
{
    bool has_one = locus_has_one_allele(locus, sex);
    if (!cJSON_IsArray(list) || cJSON_GetArraySize(list) != (has_one ? 1 : 2))
        return refuse(refusal, "bad_argument", "\"%s\" must be a list of %s.", loci[locus].name,
                      has_one ? "one allele, since a hen has one Z chromosome" : "two alleles");

    enum allele first, second = ALLELE_NONE;
    if (!read_allele(list->child, locus, &first, refusal) ||
        (!has_one && !read_allele(list->child->next, locus, &second, refusal)))
        return false;
    genes_set(genes, locus, first, second);
    return true;
}

static bool read_genes(const cJSON *item, enum sex sex, struct genes *genes,
                       struct refusal *refusal)
{
    if (!cJSON_IsObject(item))
        return refuse(refusal, "bad_argument",
                      "It must be given, as an object of loci; {} is a plain blue bar.");
    const char *names[LOCUS_COUNT];
    const cJSON *members[LOCUS_COUNT];
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++)
        names[locus] = loci[locus].name;
    if (!json_read_members(item, names, LOCUS_COUNT, members, refusal))
        return false;

    *genes = genes_wild(sex);
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        if (members[locus] && !read_locus(members[locus], locus, sex, genes, refusal))
            return false;
    }
    return true;
}

bool cross_file_read(const char *text, size_t length, struct cross *cross, struct refusal *refusal)
{
    static const char *const names[] = {[SEX_COCK] = "cock", [SEX_HEN] = "hen"};
    cJSON *file;
    const cJSON *members[ARRAY_LENGTH(names)];
    if (!json_read_object(text, length, &file, refusal) ||
        !json_read_members(file, names, ARRAY_LENGTH(names), members, refusal))
        return false;

    for (int sex = SEX_COCK; sex <= SEX_HEN; sex++) {
        struct refusal cause;
        if (!read_genes(members[sex], sex, sex == SEX_COCK ? &cross->cock : &cross->hen, &cause))
            return refuse(refusal, cause.code, "The %s: %s", names[sex], cause.message);
    }
    return true;
}

cJSON *cross_chick_json(enum sex sex, const struct genes *genes)
{
    struct looks looks = looks_of(genes);
    char words[LOOKS_WORDS_BYTES];
    looks_describe(&looks, words);

    cJSON *chick = cJSON_CreateObject();
    put_word(chick, "sex", &sex_words, sex);
    json_put(chick, "genes", genes_json(genes));
    json_put_text(chick, "looks", words);
    return chick;
}
