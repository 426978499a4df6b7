// The commands of the pigeon loft: each hands its arguments to a rule, or answers a query.
#pragma once

#include "commands/call.h"

command_handler command_show_screen, command_release, command_recall, command_keep_home,
    command_rename_bird, command_hand_feed, command_begin_attempt, command_practise,
    command_play_turn, command_buy, command_sell, command_dismiss_report, command_mark_news_seen,
    command_mark_mail_read, command_restart_guide, command_skip_guide, command_dismiss_tip;
command_handler query_odds, query_shop;
