/* A run as a short code, leeway.VERSION.COURSE.DATA.end. It holds the inputs, and the result
 * that they must give when they are played again. docs/ladder.md describes the data. */
#ifndef SIM_REPLAY_CHALLENGE_H
#define SIM_REPLAY_CHALLENGE_H

#include "sim/replay/input_log.h"

enum {
    CHALLENGE_VERSION = 2,
    LONGEST_CHALLENGE = 60000 /* characters */
};

typedef struct Challenge {
    char course[NAME_SIZE]; /* a bundled name, of small letters, digits and hyphens */
    uint32_t layout;        /* its course_hash */
    int version;
    int result; /* as run_outcome gives it; 0 in version 1 */
    InputLog inputs;
} Challenge;

void challenge_write(const Challenge *challenge, Text *out);

/* Whether a code starts anywhere in the text, such as a link or a message. */
bool holds_challenge(const char *text);

/* Reads the first valid code in the text, across any line breaks. On failure there is nothing to
 * free. */
bool challenge_read(Challenge *challenge, const char *text, Problem *problem);

/* Fails if a challenge's run ended with no result, or with a result other than the claimed one. */
bool challenge_check_result(const World *world, Problem *problem);

/* Loads the challenge's inputs into its course's scene, for playback. */
bool challenge_fill(const Challenge *challenge, Scene *scene, Problem *problem);

#endif
