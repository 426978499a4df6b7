#include "game/core/news.h"

void news_number(struct change *change)
{
    for (size_t i = 0; i < change->event_count; i++) {
        struct event *event = &change->events[i];
        if (event_meanings[event->kind].stored && event->kind != EVENT_DAY)
            event->news_number = ++change->loft.news_latest;
    }
}

bool news_mark_seen(struct change *change, int32_t number)
{
    struct loft *loft = &change->loft;
    if (number > loft->news_latest)
        return refuse(&change->refusal, "no_such_news", "The latest news is number %d, not %d.",
                      loft->news_latest, number);
    if (number > loft->news_seen)
        loft->news_seen = number;
    return true;
}

int news_count_mail(const struct change *change)
{
    int count = 0;
    for (size_t i = 0; i < change->event_count; i++)
        count += event_meanings[change->events[i].kind].mail;
    return count;
}
