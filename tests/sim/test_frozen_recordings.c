/* Every recording in tests/frozen/recordings plays to the hashes that it was made with. */
#include "support/play.h"

enum {
    RECORDINGS = 27
};

static void check_recording(const char *name, int ticks, uint64_t hash)
{
    char path[256];
    snprintf(path, sizeof path, "tests/frozen/recordings/%s", name);
    Play *play = play_file(path);
    play_ticks(play, ticks);
    require(play->timeline->diverged_tick < 0, "%s departs from its checks at tick %d", name,
            play->timeline->diverged_tick);
    require(world_hash(play->world) == hash, "%s ends with another hash", name);
    play_free(play);
}

static void each_recording_keeps_its_hashes(void **state)
{
    (void)state;
    FILE *list = fopen("tests/frozen/hashes.txt", "r");
    require(list, "tests/frozen/hashes.txt is missing");
    char name[128];
    char ticks[16];
    char hash[32];
    int count = 0;
    for (; fscanf(list, "%127s %15s %31s", name, ticks, hash) == 3; count++) {
        check_recording(name, (int)strtol(ticks, NULL, 10), strtoull(hash, NULL, 16));
    }
    fclose(list);
    assert_int_equal(count, RECORDINGS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_recording_keeps_its_hashes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
