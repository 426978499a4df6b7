#include "commands/leaderboards.h"

#include "commands/caller.h"
#include "store/standings.h"
#include "views/fields.h"

static void put_standing(cJSON *object, const struct standing *standing)
{
    json_put_integer(object, "rank", standing->rank);
    json_put_integer(object, "points", standing->points);
    json_put_integer(object, "wins", standing->wins);
}

static void append_standing(void *list, const struct standing *standing)
{
    cJSON *object = json_append_object(list);
    put_standing(object, standing);
    json_put_text(object, "keeper", standing->keeper);
    if (standing->keeper_id)
        json_put_id(object, "keeper_id", standing->keeper_id);
}

bool query_leaderboard(struct call *call)
{
    struct store *store = store_of(call);
    const struct argument *season = &call->arguments[1];
    struct leaderboard leaderboard = {(enum board)call->arguments[0].word,
                                      season->given ? season->whole : season_at(call->now_ms)};
    int page = call->arguments[2].whole;
    int64_t lofts = standings_count(store, leaderboard);

    cJSON *board = call->result = cJSON_CreateObject();
    put_word(board, "board", &board_words, leaderboard.board);
    json_put_integer(board, "season", leaderboard.season);
    json_put_integer(board, "current_season", season_at(call->now_ms));
    json_put_integer(board, "ends_ms", season_ends_ms(leaderboard.season));
    json_put_integer(board, "lofts", lofts);
    json_put_boolean(board, "more",
                     page < LEADERBOARD_PAGES - 1 && lofts > (page + 1L) * STANDINGS_PAGE_ROWS);
    standings_read_page(store, leaderboard, page, append_standing, json_put_array(board, "rows"));
    struct standing own = standings_of(store, leaderboard, caller_id(call));
    if (own.rank)
        put_standing(json_put_object(board, "own"), &own);
    return true;
}
