// The things that a pet does: what each costs it and gives it, and how long each lasts.
#pragma once

#include "game/pets/pet.h"

struct doing_facts {
    const char *id;
    enum activity activity;
    int minutes;                              // 0 if it is open-ended, or its extent decides
    double fun_per_minute, social_per_minute; // with its keeper
    bool absorbing;                           // nothing else can start until it is over
};

extern const struct doing_facts doings[DOING_COUNT];
extern const struct vocabulary doing_words;

struct task *task_start(struct pet *pet, enum doing doing, bool with_keeper);
void task_start_swing(struct pet *pet, double amplitude_deg, bool with_keeper);
void task_start_chase(struct pet *pet, enum item toy, double speed_m_s, bool with_keeper);
void task_start_trip(struct pet *pet, double metres);
void task_set_minutes(struct task *task, int minutes);

// What a trip covers in its present minute, which is less in its last. Other tasks cover nothing.
double task_metres(const struct task *task);

// habits.c: what a pet chooses to do when it is left to itself. There is no chance in it.

// For a pet whose task is over, or open-ended.
void habits_choose(struct pet *pet);
// The swing or the ball, as gently as it plays by itself.
void habits_start_game(struct pet *pet, bool with_keeper);
// It goes to fresh food at once, unless it is full, asleep or with its keeper.
void habits_notice_food(struct pet *pet, enum food food);
