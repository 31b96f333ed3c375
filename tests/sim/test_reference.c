/* The movers against traces from their published implementations. */
#include "support/play.h"
#include "support/samples.h"

static void matches_trace(void **state)
{
    const char *name = *state;
    char path[256];
    snprintf(path, sizeof path, "tests/reference/%s.ini", name);
    Play *play = play_file(path);
    snprintf(path, sizeof path, "tests/reference/%s.csv", name);
    Text trace = {0};
    Problem problem;
    require(read_sample(&trace, path, 1 << 20, &problem), "%s", problem.text);

    int rows = 0;
    double worst = 0;
    for (char *cursor = strchr(trace.chars, '\n'); cursor[1]; cursor = strchr(cursor, '\n')) {
        const LwBody *body = world_player(play->world);
        const double actual[] = {play->world->state.tick, body->position.x, body->position.y,
                                 body->velocity.x, body->velocity.y};
        for (int column = 0; column < COUNT(actual); column++) {
            double error = fabs(strtod(cursor + 1, &cursor) - actual[column]);
            require(error <= 0.1, "tick %d, column %d is out by %f", rows, column, error);
            worst = fmax(worst, error);
        }
        rows++;
        play_ticks(play, 1);
    }
    assert_int_equal(rows, play->scene.ticks + 1);
    print_message("largest difference: %.4f\n", worst);
    text_free(&trace);
    play_free(play);
}

#define TRACE(name)                           \
    {                                         \
        name, matches_trace, NULL, NULL, name \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        TRACE("ship-start-stop"),   TRACE("ship-turns"),         TRACE("ship-boost"),
        TRACE("walker-start-stop"), TRACE("walker-turns"),       TRACE("controller-open"),
        TRACE("controller-slide"),  TRACE("controller-head-on"), TRACE("controller-wedge"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
