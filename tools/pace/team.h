// The loft as a fancier sees it in the morning: what each bird is kept for, if anything.
#pragma once

#include "game/core/loft.h"
#include "pace/fancier.h"

enum job { JOB_NONE, JOB_RACING, JOB_LURING, JOB_SHOWING, JOB_BREEDING };

struct member {
    char id[24];
    json_t *bird; // follows the state
    const json_t *breed;
    bool cock, adult;
    double potential; // the mean of the four that make form
    enum job job;
};

// The most promising racers come first.
struct team {
    struct member members[LOFT_BIRDS_MAX];
    size_t count;
    bool lacks_cock, lacks_hen; // of racing stock
    word_set traits;            // that the birds with a job show
};

#define FOR_EACH_MEMBER(each, team)                                                                \
    for (struct member *each = (team)->members; each < (team)->members + (team)->count; each++)

void team_pick(struct team *team, const struct fancier *fancier);
void team_free(struct team *team);

// NULL if it is not in the team.
struct member *team_member(struct team *team, const char *id);

// Of the four that make form.
double bird_mean_stat(const json_t *bird);
double bird_mean_potential(const json_t *bird);
bool member_is_free(const struct member *member);
bool member_is_tame(const struct member *member);
// Whether it is within a point or so of its potential.
bool member_is_trained(const struct member *member);

// The traits that standards and orders ask for.

word_set traits_seen_in(const json_t *bird);
word_set traits_named(const json_t *names);

// Races and shows.

// Enters those that start before the fancier's next look, where a bird stands a fair chance.
void entries_make(struct fancier *fancier);
// Enters the best bird of their own breeding, or a clearly better one in its place.
void entries_for_the_derby(struct fancier *fancier);
// Notes each bird's merit under the week's standard.
void entries_study_the_show(struct fancier *fancier);

// Making better birds: nests and tosses.

// Starts at most one nest.
void rearing_pair(struct fancier *fancier, struct team *team);
bool rearing_start_nest(struct fancier *fancier, const struct member *cock,
                        const struct member *hen, enum job purpose);
// Tosses the best racers that have something left to learn.
void rearing_toss(struct fancier *fancier, struct team *team);
