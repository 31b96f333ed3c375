#!/bin/sh
# Adds a parameter, a behaviour, a mover and a mode as docs/architecture.md says, and plays with all.
set -eu
. tests/support/script.sh

cp -R include src "$scratch"
cd "$scratch"

# insert_before PATTERN FILE puts standard input before the first line that matches.
insert_before() {
    cat >addition
    awk -v pattern="$1" '
        !done && $0 ~ pattern { while ((getline line <"addition") > 0) print line; done = 1 }
        { print }
        END { exit !done }' "$2" >edited || fail "nothing in $2 matches $1"
    mv edited "$2"
}

echo 'float orbit_radius;' | insert_before '^} LwSteeringSettings;' include/leeway/steering.h
listing 'parameter row' | insert_before '^};' src/sim/tuning/parameter_table.c

listing orbit.c >src/movement/steering/orbit.c
echo 'LwVec2 lw_orbit(LwAgent *agent, LwVec2 steering);' |
    insert_before '^LwVec2 lw_hide' include/leeway/behaviours.h
listing 'behaviour row' | insert_before '^};' src/sim/tuning/behaviour_table.c

listing glider.c >src/movement/laws/glider.c
echo 'LW_GLIDER,' | insert_before '^ *LW_MOVER_END' include/leeway/settings.h
echo "row(LW_GLIDER_LAW) \\" | insert_before 'A new law goes' src/movement/laws/law_table.c

listing touch.c >src/sim/modes/touch.c
echo "row(TOUCH_MODE) \\" | insert_before 'row.FREE_MODE' src/sim/modes/mode_table.c

cat >touch.ini <<'END'
[scene]
mode = touch
[body player]
mover = glider
[body moon]
position = 0 1100
steer = orbit
target = 0 1000
orbit_radius = 200
[course]
gold = 9
pad = 3000 0 50
[input]
0 = move 1 0
END
cat >main.c <<'END'
#include <stdio.h>
#include "support/samples.h"
#include "sim/replay/timeline.h"

int main(void)
{
    Scene scene;
    Problem problem;
    if (!load_sample_scene(&scene, "touch.ini", &problem)) {
        give_up(problem.text);
    }
    Timeline *timeline = timeline_create(&scene, (TimelineOptions){0});
    while (!timeline_at_end(timeline, -1)) {
        timeline_step(timeline);
    }
    const World *world = timeline->world;
    float radius = lw_distance(world->bodies[1].position, lw_vec2(0, 1000));
    printf("%s, %s\n", world->state.run.medal == MEDAL_GOLD ? "gold" : "not gold",
           radius > 160 && radius < 240 ? "in orbit" : "astray");
    return 0;
}
END
# shellcheck disable=SC2046 # one word for each source file
cc -std=c11 -Wall -Werror -Iinclude -Isrc -I"$root/tests" -o play main.c $(find src/movement src/base src/sim -name '*.c') -lm
contains "$(./play)" "gold, in orbit"
