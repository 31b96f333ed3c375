/* The gallery: each behaviour has an exhibit, which keeps to its ring and reacts to the player. */
#include "support/watch.h"

static const char GALLERY[] = "assets/scenes/gallery.ini";
static const float LEEWAY = 30; /* px that a body's centre may stray beyond its ring */

/* The ring that a group starts in. */
static const Label *ring_of(const Scene *scene, int group)
{
    for (int i = 0; i < scene->label_count; i++) {
        const Label *ring = &scene->labels[i];
        if (lw_distance(ring->position, scene->groups[group].position) < ring->radius) {
            return ring;
        }
    }
    fail_msg("%s is in no ring", scene->groups[group].name);
    abort();
}

static void play_checking_rings(Play *play, int ticks, float leeway)
{
    for (int tick = 0; tick < ticks; tick++) {
        play_ticks(play, 1);
        for (int body = 1; body < play->scene.body_count; body++) {
            const Label *ring = ring_of(&play->scene, world_group_of(play->world, body));
            float beyond = lw_distance(place_of(play, body), ring->position) - ring->radius;
            require(beyond < leeway, "%s is %g px out of its ring at tick %d",
                    world_body_name(play->world, body).text, beyond, play->world->state.tick);
        }
    }
}

static void each_behaviour_has_a_labelled_exhibit(void **state)
{
    (void)state;
    Play *play = play_file(GALLERY);
    for (int i = 0; i < behaviour_names().count; i++) {
        const Behaviour *behaviour = behaviour_at(i);
        if (behaviour->run == lw_stay_home) {
            continue; /* every exhibit shows that one */
        }
        int index = scene_find_group(&play->scene, behaviour->name);
        require(index > 0, "no exhibit of %s", behaviour->name);
        const Group *group = &play->scene.groups[index];
        assert_true(group->chain[0] == behaviour || group->chain[1] == behaviour);
        assert_in_range(strlen(ring_of(&play->scene, index)->caption), 20, 80);
    }
    play_free(play);
}

static void exhibits_keep_to_their_rings_for_minutes(void **state)
{
    (void)state;
    Play *play = play_file(GALLERY);
    const LwVec2 start = place_of(play, 0);
    play_checking_rings(play, 60 * 300, 0);
    assert_true(lw_distance(place_of(play, 0), start) == 0);
    play_free(play);
}

static void a_visitor_does_not_lure_them_away(void **state)
{
    (void)state;
    Play *play = play_file(GALLERY);
    LwRandom random = lw_random_seeded(1, 0);
    for (int group = 1; group < play->scene.group_count; group++) {
        const Label *ring = ring_of(&play->scene, group);
        for (int stop = 0; stop < 8; stop++) {
            apply(play, EVENT_GOTO, lw_add(ring->position, lw_random_in_disc(&random, 330)));
            play_checking_rings(play, 150, LEEWAY);
        }
    }
    play_free(play);
}

/* The player stands near an exhibit without touching it; a second world goes unvisited. */
static void each_exhibit_reacts_to_the_player(void **state)
{
    (void)state;
    for (int i = 0; i < behaviour_names().count; i++) {
        Play *visited = play_file(GALLERY);
        Play *alone = play_file(GALLERY);
        int index = scene_find_group(&visited->scene, behaviour_at(i)->name);
        if (index > 0) {
            const Group *group = &visited->scene.groups[index];
            const Label *ring = ring_of(&visited->scene, index);
            const LwVec2 aside = {150, -45};
            world_place(visited->world, 0, lw_add(ring->position, aside));
            float difference = 0;
            for (int tick = 0; tick < 1200 && difference < 15; tick++) {
                play_ticks(visited, 1);
                play_ticks(alone, 1);
                for (int body = group->first; body < group->first + group->count; body++) {
                    difference = fmaxf(difference,
                                       lw_distance(place_of(visited, body), place_of(alone, body)));
                }
                require(speed_of(visited, 0) == 0, "%s ran into the player", group->name);
            }
            require(difference >= 15, "%s took no notice", group->name);
        }
        play_free(visited);
        play_free(alone);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_behaviour_has_a_labelled_exhibit),
        cmocka_unit_test(exhibits_keep_to_their_rings_for_minutes),
        cmocka_unit_test(a_visitor_does_not_lure_them_away),
        cmocka_unit_test(each_exhibit_reacts_to_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
