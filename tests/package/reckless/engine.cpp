#include <cstdlib>

#include <leeway/leeway.h>

#ifndef __FAST_MATH__
#error "Leeway changed the outer project's flags"
#endif

// Compiled with this project's fast maths, the library would let the NaN through.
bool engine_works()
{
    LwSettings settings = lw_settings_default(LW_SHIP);
    LwBody body = lw_body_make(&settings, lw_vec2(0, 0));
    LwInput input{};
    input.stick = lw_vec2(1, 0);
    bool moves = lw_body_step(&body, input, nullptr, 1.0f / 60) == LW_OK && body.position.x > 0;

    input.force.x = std::strtof("nan", nullptr);
    return moves && lw_body_step(&body, input, nullptr, 1.0f / 60) == LW_ERROR_RANGE;
}
