/* The best result in each contest, and the format that stores them. */
#ifndef SIM_PROGRESS_RECORDS_H
#define SIM_PROGRESS_RECORDS_H

#include "sim/modes/mode.h"

enum {
    RECORDS_FORMAT = 1
};

typedef struct Record {
    char scene[NAME_SIZE];
    bool modified; /* set by a tuned or assisted run, and so kept apart from the standard one */
    Scoring scoring;
    float best; /* points, or seconds */
    Medal medal;
    float splits[MOST_MARKS]; /* s */
    int split_count;
} Record;

/* Zeroed, it is empty. */
typedef struct Records {
    Record *items;
    int count;
    int capacity;
    int *slots; /* a hash table of their numbers, counted from 1 */
    int slot_count;
} Records;

typedef struct RecordName {
    char text[NAME_SIZE];
} RecordName;

/* What a scene's records go under. It reads back from a file unchanged, whatever bytes the scene's
 * name holds, and a user's own course cannot take the name of a bundled one. */
RecordName record_name(const char *scene, bool bundled);

void records_free(Records *records);

/* NULL when there is none. */
const Record *records_find(const Records *records, const char *scene, bool modified);

/* The result of a run that is over. False when it has none, as in a failed trial. */
bool record_from_run(Record *record, const World *world, const char *scene);

/* A finished run's result as a whole number of ticks or points. 0 when it has none. */
int run_outcome(const World *world);

/* Keeps the record if it is the first or the best of its kind, and says whether it did. */
bool records_offer(Records *records, const Record *record);
bool records_offer_all(Records *records, const Records *others); /* whether it kept any */

/* On failure the records are empty. */
bool records_parse(Records *records, const char *text, const char *file, Problem *problem);
void records_write(const Records *records, Text *out);

#endif
