// Breeding for the townsfolk's orders, from what their board says.
#pragma once

#include "pace/team.h"

// The chance for one chick at which a pair is worth a nest.
static const double order_chance_least = 0.1;

// Reads the board, fills what can be filled, buys a parent if one is needed, and notes which
// birds the open orders need.
void orders_attend(struct fancier *fancier);
// Starts at most one nest, for the order that it promises most for. False if none needs one.
bool orders_pair(struct fancier *fancier, struct team *team);

// A bird fits it, or a pair has a fair chance of one.
bool order_is_in_reach(const json_t *order);
