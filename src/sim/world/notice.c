/* What happened in the last tick, for the effects and the sound. */
#include "sim/world/phases.h"

void world_forget_stale_notices(World *world)
{
    world->notice_count = world->notices_stale ? 0 : world->notice_count;
    world->notices_stale = false;
}

void world_notify(World *world, Notice notice)
{
    world_forget_stale_notices(world);
    if (world->notice_count < MOST_NOTICES) {
        world->notices[world->notice_count++] = notice;
    }
}

void world_notify_at(World *world, NoticeKind kind, int body, int other, float amount)
{
    const LwBody *at = &world->bodies[body];
    world_notify(world, (Notice){kind, body, other, at->position, at->facing, amount});
}

const Notice *world_find_notice(const World *world, NoticeKind kind)
{
    for (int i = 0; i < world->notice_count; i++) {
        if (world->notices[i].kind == kind) {
            return &world->notices[i];
        }
    }
    return NULL;
}

const char *gave_up_reason(int why)
{
    return why == GAVE_UP_WITHOUT_GRIP ? "as a car with no grip and no brake cannot stop"
                                       : "with no way through";
}
