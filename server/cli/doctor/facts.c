// What the daemon tells the doctor. daemon/diagnostics.c is the other end.

#include "cli/admin_client.h"
#include "cli/doctor/examination.h"
#include "protocol/json_reading.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

enum { PATIENCE_S = 10 };

const cJSON *facts_fetch(const char *database, struct refusal *refusal)
{
    int fd;
    if (!admin_client_dial(database, &fd, refusal))
        return NULL;
    if (fd < 0) {
        refusal_set(refusal, "not_running", "no daemon is running on %s", database);
        return NULL;
    }
    struct timeval patience = {.tv_sec = PATIENCE_S};
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    char *answer = admin_client_ask(fd, (char *[]){"diagnostics"}, 1, refusal);
    cJSON *facts = NULL;
    bool read = answer && json_read_object(answer, strlen(answer), &facts, refusal);
    free(answer);
    return read ? facts : NULL;
}

const char *fact_text(const cJSON *facts, const char *name)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(facts, name));
    return text ? text : "";
}

int64_t fact_number(const cJSON *facts, const char *name)
{
    const cJSON *number = cJSON_GetObjectItem(facts, name);
    return cJSON_IsNumber(number) ? (int64_t)number->valuedouble : 0;
}

bool fact_holds(const cJSON *facts, const char *name)
{
    return cJSON_IsTrue(cJSON_GetObjectItem(facts, name));
}
