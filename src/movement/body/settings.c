#include "leeway/settings.h"

#include "leeway/arena.h"

LwSettings lw_settings_default(LwMover mover)
{
    LwSettings settings = {
        .mover = mover,
        .radius = 18,
        .max_speed = 600,
        .drag = 0.1f,
        .boost_speed = 1500,
        .boost_time = 1,
        .brake = 2000,
        .mass = 1,
        .layers = 1,
        .mask = LW_ALL_LAYERS,
        .nudge = 0.1f,
        .acceleration = 500,
        .idle_brake = 50,
        .solid = true,
        .max_contacts = 2,
        .allowed_penetration = 5,
        .correction_speed = 10,
    };
    if (mover == LW_WALKER) {
        settings.radius = 16;
        settings.max_speed = 200;
        settings.boost_speed = 500;
        settings.boost_time = 0.5f;
        settings.brake = 1200;
    } else if (mover == LW_CONTROLLER) {
        settings.radius = 25;
        settings.max_speed = 100;
        settings.drag = 0;
        settings.boost_speed = 300;
        settings.brake = 800;
    }
    return settings;
}

/* False for a NaN. The upper limit keeps squares and products finite. */
static bool is_amount(float value)
{
    return value >= 0 && value <= 1e9f;
}

LwStatus lw_settings_check(const LwSettings *settings)
{
    if (!settings || settings->mover < LW_SHIP || settings->mover > LW_CONTROLLER ||
        settings->radius == 0 || settings->mass == 0) {
        return LW_ERROR_UNINITIALISED;
    }
    const float amounts[] = {
        settings->radius,
        settings->max_speed,
        settings->drag,
        settings->boost_speed,
        settings->boost_time,
        settings->boost_cooldown,
        settings->brake,
        settings->mass,
        settings->nudge,
        settings->acceleration,
        settings->idle_brake,
        settings->allowed_penetration,
        settings->correction_speed,
    };
    for (unsigned i = 0; i < sizeof amounts / sizeof amounts[0]; i++) {
        if (!is_amount(amounts[i])) {
            return LW_ERROR_RANGE;
        }
    }
    bool contacts_fit = settings->max_contacts >= 1 && settings->max_contacts <= LW_MAX_CONTACTS;
    bool mass_fits = settings->mass >= 1e-6f;
    return settings->drag <= 1 && contacts_fit && mass_fits ? LW_OK : LW_ERROR_RANGE;
}
