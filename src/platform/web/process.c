/* A page is one thread with no signals and no environment, and the browser paces its frames. */
#include "platform/process.h"

#include "platform/web/page.h"

double clock_seconds(void)
{
    return page_seconds();
}

Moment wall_clock(void)
{
    return (Moment){(int64_t)page_utc(), page_utc_offset()};
}

void write_standard_error(const char *text)
{
    page_print(text, true);
}

void process_catch_interrupts(void)
{
}

bool process_interrupted(void)
{
    return false;
}

/* The page is given every error, and shows those that end the game. */
void alert_if_unseen(const char *message)
{
    (void)message;
}
