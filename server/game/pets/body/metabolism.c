#include "game/pets/body/metabolism.h"

#include <math.h>

static const double kj_per_kcal = 4.184;

// The net cost of transport of Taylor, Heglund and Maloiy, 1982.
static const struct {
    double j_per_kg_m_at_1_kg, exponent;
} transport = {10.7, -0.316};

const double walking_metres_per_minute = 0.35 * 60;

struct body body_of(const struct species *species, double mass_kg)
{
    double bmr = species->bmr_kcal_day_at_1_kg * pow(mass_kg, species->bmr_exponent) * kj_per_kcal;
    return (struct body){
        .species = species,
        .mass_kg = mass_kg,
        .bmr_kj_day = bmr,
        .reserve_max_kj = species->reserve_in_bmr_days * bmr,
        .conductance_kj_day_c = bmr / (species->body_c - species->lower_critical_c),
        .transport_kj_m =
            transport.j_per_kg_m_at_1_kg * pow(mass_kg, transport.exponent) * mass_kg / 1000,
    };
}

double metabolism_cold_kj_day(const struct body *body, double temperature_c)
{
    double heat_lost = body->conductance_kj_day_c * (body->species->body_c - temperature_c);
    return heat_lost > body->bmr_kj_day ? heat_lost - body->bmr_kj_day : 0;
}

double metabolism_spend(const struct body *body, struct effort effort, struct spending *spending)
{
    double days = effort.minutes * (1.0 / PET_DAY_MINUTES);
    double active = body->bmr_kj_day * body->species->activity_factors[effort.activity] * days;
    double cold = metabolism_cold_kj_day(body, effort.temperature_c) * days;
    double walking = body->transport_kj_m * effort.metres;

    spending->activities[effort.activity] += active;
    spending->cold += cold;
    spending->walking += walking;
    return active + cold + walking;
}
