// The loft as a fancier sees it in the morning: what each bird is kept for, if anything.
#pragma once

#include "game/core/loft.h"
#include "pace/fancier.h"

enum job { JOB_NONE, JOB_RACING, JOB_LURING, JOB_SHOWING };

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
};

#define FOR_EACH_MEMBER(each, team)                                                                \
    for (struct member *each = (team)->members; each < (team)->members + (team)->count; each++)

void team_pick(struct team *team, const struct fancier *fancier);
void team_free(struct team *team);

// Of the four that make form.
double bird_mean_stat(const json_t *bird);
bool member_is_free(const struct member *member);
bool member_is_tame(const struct member *member);
// Whether it is within a point or so of its potential.
bool member_is_trained(const struct member *member);

// Races and shows.

// Enters those that start before the fancier's next look, where a bird stands a fair chance.
void entries_make(struct fancier *fancier);
// Notes each bird's merit under the week's standard.
void entries_study_the_show(struct fancier *fancier);

// Making better birds: nests and tosses.

// Starts at most one nest.
void rearing_pair(struct fancier *fancier, struct team *team);
// Tosses the best racers that have something left to learn.
void rearing_toss(struct fancier *fancier, struct team *team);
