#include "views/weather.h"

#include "views/fields.h"

cJSON *weather_json(struct flying_weather weather)
{
    cJSON *object = cJSON_CreateObject();
    put_word(object, "sky", &sky_words, weather.sky);
    json_put_integer(object, "wind_km_h", weather.wind_km_h);
    json_put_integer(object, "wind_from_deg", weather.wind_from_deg);
    return object;
}
