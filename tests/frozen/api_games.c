/* A program that uses the names that 2.0 added for games. It must always build, and exit with 0. */
#include <leeway/leeway.h>
#include <stdio.h>

static const float DT = 1.0f / 60;
static int failures;

static void expect(bool holds, const char *what)
{
    if (!holds) {
        printf("no longer so: %s\n", what);
        failures++;
    }
}

static void note_staying(void *context, int trigger, LwCrossing crossing)
{
    *(int *)context = crossing == LW_CROSSING_STAY ? trigger : 0;
}

static void obstacles(LwArena *arena)
{
    const LwVec2 bow[] = {{0, 0}, {90, 60}, {60, 0}, {0, 60}};
    const LwStatus status = lw_shape_check(lw_polygon(bow, 4));
    expect(status == LW_ERROR_CROSSES_ITSELF && *lw_status_text(status), "a bow tie is refused");

    const LwVec2 corners[LW_MAX_POLYGON_POINTS] = {{200, -80}, {240, 0}, {200, 80}};
    const LwShape wedge = lw_polygon(corners, 3);
    int id = 0;
    expect(wedge.kind == LW_SHAPE_POLYGON && lw_arena_add_shape(arena, wedge, &id) == LW_OK,
           "a polygon is added");

    LwShape gem = lw_circle(lw_vec2(0, 300), 8);
    gem.trigger = true;
    expect(gem.kind == LW_SHAPE_CIRCLE && lw_arena_add_shape(arena, gem, &id) == LW_OK &&
               id == LW_FIRST_CIRCLE,
           "a gem is added");
    const LwProbe hand = {lw_vec2(0, 295), 10, 1};
    int found = 0;
    expect(lw_arena_overlap_triggers(arena, hand, &found, 1) == 1 && found == id, "it is found");
    found = 0;
    lw_arena_cross_triggers(arena, hand, hand.centre, note_staying, &found);
    expect(found == id, "a hand stays on it");
}

static void hunt(const LwArena *arena)
{
    LwRandom random = lw_random_seeded(1, 0);
    LwSettings settings = lw_settings_default(LW_CONTROLLER);
    settings.max_contacts = LW_MAX_CONTACTS;
    LwBody body = lw_body_make(&settings, lw_random_in_disc(&random, 10));
    LwMind mind = lw_mind_make(body.position, lw_random_bits(&random), lw_random_below(&random, 9));
    const LwVec2 goal = lw_vec2(lw_random_between(&random, 400, 410), 0);
    const LwGroup group = {.count = 1,
                           .chain = {{.behaviour = lw_hunt}, {lw_wander, LW_OFF}},
                           .target = lw_target_point(goal)};
    LwCrowd *crowd = lw_crowd_create((LwCrowdOptions){0});
    LwStatus status = crowd ? LW_OK : LW_ERROR_MEMORY;
    for (int tick = 0; tick < 600 && status == LW_OK; tick++) {
        LwInput input = {.boost = false};
        status = lw_crowd_steer(crowd, &body, &mind, &input, 1, &group, 1, arena, DT);
        status = status == LW_OK ? lw_crowd_step(crowd, &body, &input, 1, arena, DT) : status;
    }
    expect(status == LW_OK && lw_distance(body.position, goal) < 30, "a hunter goes round");
    expect(lw_crowd_flow(crowd, 0, &body) != NULL, "it has a field");
    expect(sizeof group.chain == LW_MAX_LINKS * sizeof(LwLink), "a chain has its length");

    LwNeighbour struck;
    expect(lw_crowd_overlap(crowd, (LwProbe){goal, 40, 1}, &struck, 1) == 1 && struck.index == 0,
           "a sword hits it");
    const LwProbe bullet = {lw_add(body.position, lw_vec2(100, 0)), 0, 1};
    const LwBodyHit hit = lw_crowd_cast(crowd, bullet, lw_vec2(-200, 0));
    expect(hit.index == 0 && hit.distance < 100 && hit.normal.x > 0.9f, "a bullet hits it");
    lw_crowd_destroy(crowd);
}

static void knock_and_sprint(void)
{
    LwSettings settings = lw_settings_default(LW_CONTROLLER);
    settings.knock_time = 0.2f;
    settings.wall_slide = 1;
    settings.boost_style = LW_BOOST_HOLD;
    settings.boost_speed = 2 * settings.max_speed;
    LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
    lw_body_impulse(&body, lw_vec2(900, 0));
    for (int tick = 0; tick < 30; tick++) {
        lw_body_step(&body, (LwInput){.boost = false}, NULL, DT);
    }
    expect(body.position.x > 80 && body.position.x < 100, "a knock goes about 90 px");
    for (int tick = 0; tick < 300; tick++) {
        lw_body_step(&body, (LwInput){.stick = {1, 0}, .boost = true}, NULL, DT);
    }
    expect(body.velocity.x > 1.5f * settings.max_speed, "a sprint lasts while it is held");
}

int main(void)
{
    expect(10000 * LW_VERSION_MAJOR + 100 * LW_VERSION_MINOR + LW_VERSION_PATCH >= 20000,
           "the version is 2.0.0 or later");
    LwArena *arena = lw_arena_create();
    obstacles(arena);
    hunt(arena);
    knock_and_sprint();
    lw_arena_destroy(arena);
    return failures;
}
