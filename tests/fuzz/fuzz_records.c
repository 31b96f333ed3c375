/* Each input goes to the readers of records, ghosts and the streak. What one accepts must write and
 * read back, and answer questions. */
#include "fuzz/fuzz.h"

int accepted_inputs;

static void use_records(Records *records)
{
    Text first = {0};
    Text second = {0};
    Records again = {0};
    Problem problem;
    records_write(records, &first);
    Text stored = decoded((const uint8_t *)first.chars, first.length);
    insist(records_parse(&again, stored.chars, "written.ini", &problem), "%s, in:\n%s",
           problem.text, first.chars);
    records_write(&again, &second);
    for (int i = 0; i < again.count; i++) {
        Record record = again.items[i];
        insist(records_find(records, record.scene, record.modified) == &records->items[i],
               "the record for %s is not found", record.scene);
        insist(!records_offer(records, &record), "a tie beat a record");
        record.best *= record.scoring == SCORING_TIME ? 0.5f : 2;
        insist(records_offer(records, &record), "twice as good was no record");
    }
    records_free(&again);
    text_free(&stored);
    insist_same_text_and_free(&first, &second);
}

static void use_ghost(const Ghost *ghost)
{
    Text text = {0};
    Ghost again = {0};
    Problem problem;
    ghost_write(ghost, &text);
    insist(ghost_parse(&again, text.chars, "written.ini", &problem), "%s, in:\n%s", problem.text,
           text.chars);
    insist(again.count == ghost->count, "%d poses became %d", ghost->count, again.count);
    for (int i = 0; i < 3 * ghost->count; i++) {
        float time = ghost->poses[i / 3].time + 0.01f * (float)(i % 3 - 1);
        LwVec2 position;
        LwVec2 facing;
        if (ghost_at(ghost, time, &position, &facing)) {
            insist(is_finite_vector(position) && fabsf(lw_length(facing) - 1) < 0.01f,
                   "the ghost is unsound at %g s", time);
        }
    }
    ghost_free(&again);
    text_free(&text);
}

static void use_streak(Streak *streak)
{
    Text text = {0};
    Streak again = {0};
    Problem problem;
    streak_add_day(streak, test_day);
    streak_write(streak, &text);
    insist(streak_parse(&again, text.chars, "written.ini", &problem), "%s, in:\n%s", problem.text,
           text.chars);
    insist(again.count == streak->count &&
               memcmp(again.spans, streak->spans, again.count * sizeof(DaySpan)) == 0 &&
               streak_length(&again, test_now()) > 0,
           "it reads back as another:\n%s", text.chars);
    streak_free(&again);
    streak_free(streak);
    text_free(&text);
}

/* A user's file may have any bytes in its name. */
static void use_as_name(const uint8_t *bytes, size_t size)
{
    char scene[NAME_SIZE] = "";
    memcpy(scene, bytes, size < sizeof scene ? size : sizeof scene - 1);
    Record record = {.scoring = SCORING_TIME, .best = 1};
    string_copy(record.scene, sizeof record.scene, record_name(scene, false).text);
    Records records = {0};
    records_offer(&records, &record);
    use_records(&records);
    records_free(&records);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Text text = decoded(bytes, size);
    Records records = {0};
    Ghost ghost = {0};
    Problem problem;
    use_as_name(bytes, size);
    if (records_parse(&records, text.chars, "fuzz.ini", &problem)) {
        accepted_inputs++;
        use_records(&records);
    } else {
        insist_names_file(&problem);
    }
    if (ghost_parse(&ghost, text.chars, "fuzz.ini", &problem)) {
        accepted_inputs++;
        use_ghost(&ghost);
    } else {
        insist_names_file(&problem);
    }
    Streak streak = {0};
    if (streak_parse(&streak, text.chars, "fuzz.ini", &problem)) {
        accepted_inputs++;
        use_streak(&streak);
    } else {
        insist_names_file(&problem);
    }
    records_free(&records);
    ghost_free(&ghost);
    text_free(&text);
    return 0;
}
