#include "leeway/settings.h"

#include "movement/laws/law.h"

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
        .turn_rate = 180,
        .grip = 0.15f,
        .reverse_speed = 150,
        .boost_exit = 1,
    };
    if (lw_mover_info(mover) && lw_law(&settings)->set_defaults) {
        lw_law(&settings)->set_defaults(&settings);
    }
    return settings;
}

/* False for a NaN. The upper limit keeps squares and products finite. */
static bool is_amount(float value)
{
    return value >= 0 && value <= 1e9f;
}

static bool is_share(float value)
{
    return value >= 0 && value <= 1;
}

LwStatus lw_settings_check(const LwSettings *settings)
{
    if (!settings || !lw_mover_info(settings->mover) || settings->radius == 0 ||
        settings->mass == 0) {
        return LW_ERROR_UNINITIALISED;
    }
    const float amounts[] = {
        settings->radius,
        settings->max_speed,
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
        settings->turn_rate,
        settings->steer_radius,
        settings->reverse_speed,
        settings->boost_buffer,
        settings->corner_assist,
        settings->knock_time,
    };
    for (unsigned i = 0; i < sizeof amounts / sizeof amounts[0]; i++) {
        if (!is_amount(amounts[i])) {
            return LW_ERROR_RANGE;
        }
    }
    bool contacts_fit = settings->max_contacts >= 1 && settings->max_contacts <= LW_MAX_CONTACTS;
    bool mass_fits = settings->mass >= 1e-6f;
    bool shares_fit = is_share(settings->drag) && is_share(settings->idle_drag) &&
                      is_share(settings->grip) && is_share(settings->boost_exit) &&
                      is_share(settings->wall_slide);
    bool choices_fit = (unsigned)settings->steering <= LW_STEERING_TANK &&
                       (unsigned)settings->boost_style <= LW_BOOST_HOLD;
    return contacts_fit && mass_fits && shares_fit && choices_fit ? LW_OK : LW_ERROR_RANGE;
}
