#include "store/contests/runner_row.h"

void runner_row_read(sqlite3_stmt *row, struct runner *runner)
{
    runner->keeper_id = sqlite3_column_int64(row, 0);
    sql_column_copy(row, 1, runner->keeper, sizeof runner->keeper);
    runner->keeper_has_left = sqlite3_column_int(row, 2);
    runner->keeper_is_banned = sqlite3_column_int(row, 3);
    sql_column_copy(row, 4, runner->name, sizeof runner->name);

    struct bird *bird = &runner->bird;
    *bird = (struct bird){
        .id = sqlite3_column_int64(row, 5),
        .breed = sql_column_word_or_first(row, 6, &breed_words),
        .is_cross = sqlite3_column_int(row, 7),
        .sex = (enum sex)sql_column_word_or_first(row, 8, &sex_words),
    };
    sql_column_copy(row, 9, bird->genes.from_sire, sizeof bird->genes.from_sire);
    sql_column_copy(row, 10, bird->genes.from_dam, sizeof bird->genes.from_dam);

    runner->place = sqlite3_column_int(row, 11);
    runner->merit = sqlite3_column_double(row, 12);
    runner->score = sqlite3_column_double(row, 13);
}
