/* In 32 bits, a crowd too large for the address space is refused, and a small one still steps. */
#include <stdlib.h>

#include <leeway/leeway.h>

enum {
    BODIES = 3600000 /* whose working memory is a little over 4 GB */
};

int main(void)
{
    LwSettings settings = lw_settings_default(LW_SHIP);
    LwBody *bodies = calloc(BODIES, sizeof *bodies);
    LwInput *inputs = calloc(BODIES, sizeof *inputs);
    LwCrowd *crowd = lw_crowd_create((LwCrowdOptions){0});
    bool ok = bodies && inputs && crowd;
    for (int i = 0; ok && i < BODIES; i++) {
        const div_t place = div(i, 2000);
        bodies[i] = lw_body_make(&settings, lw_vec2(60 * (float)place.rem, 60 * (float)place.quot));
    }
    ok = ok && lw_crowd_step(crowd, bodies, inputs, BODIES, NULL, 1.0f / 60) == LW_ERROR_MEMORY &&
         lw_crowd_step(crowd, bodies, inputs, 100, NULL, 1.0f / 60) == LW_OK;
    lw_crowd_destroy(crowd);
    free(inputs);
    free(bodies);
    return ok ? 0 : 1;
}
