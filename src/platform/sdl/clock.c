#include <time.h>

#include <SDL.h>

#include "platform/process.h"

double clock_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

Moment wall_clock(void)
{
    const time_t now = time(NULL);
    const struct tm utc = *gmtime(&now);
    const struct tm local = *localtime(&now);
    const int days =
        local.tm_year != utc.tm_year ? local.tm_year - utc.tm_year : local.tm_yday - utc.tm_yday;
    return (Moment){1000 * (int64_t)now, days * MINUTES_IN_A_DAY +
                                             60 * (local.tm_hour - utc.tm_hour) + local.tm_min -
                                             utc.tm_min};
}
