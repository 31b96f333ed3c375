/* Going back in time, by key or by the timeline bar. */
#include "app/game/app.h"

static const float FIRST_SPEED = 1.5f; /* times real time */
static const float TOP_SPEED = 5;
static const float SPEED_GAIN = 1.5f; /* each second that it is held */

bool session_check_rewindable(App *app)
{
    if (!timeline_can_rewind(app->session.timeline)) {
        app_say(app,
                "Rewind and retuning the past are off in a scene of over %d bodies or %d rocks.",
                MOST_REWOUND_BODIES, MOST_REWOUND_OBSTACLES);
    }
    return timeline_can_rewind(app->session.timeline);
}

int session_last_tick(const App *app)
{
    const Session *session = &app->session;
    return session->timeline->playback ? scene_last_tick(session->scene) : session->furthest_tick;
}

void session_seek(App *app, int tick)
{
    Session *session = &app->session;
    const World *world = app_world(app);
    tick = clamp_int(tick, timeline_earliest_tick(session->timeline), session_last_tick(app));
    if (tick == world->state.tick) {
        return;
    }
    if (!session->timeline->playback && !session->carried.pending) {
        session->carried = carried_take(world);
    }
    timeline_seek(session->timeline, tick);
    effects_clear(&app->view.effects);
    app->progress.new_record = false;
    app_wake(app);
}

void session_rewind(App *app, float seconds)
{
    Session *session = &app->session;
    if (!session->rewinding) {
        return;
    }
    if (controls_amount(&app->controls, ACTION_REWIND) == 0) {
        session->rewinding = false;
        return;
    }
    session->rewound_for += seconds;
    float speed = lw_min(FIRST_SPEED + SPEED_GAIN * session->rewound_for, TOP_SPEED);
    session->owed -= speed * seconds * (float)session->scene->tick_rate;
    float ticks = floorf(session->owed);
    session->owed -= ticks;
    session_seek(app, timeline_tick(session->timeline) + (int)ticks);
}
