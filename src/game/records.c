#include "game/records.h"

#include <stdlib.h>

#include "game/scene/values.h"
#include "game/text/ini.h"

static const float LARGEST_RESULT = 2e9f;

void records_free(Records *records)
{
    free(records->items);
    *records = (Records){0};
}

const Record *records_find(const Records *records, const char *scene, bool modified)
{
    for (int i = 0; i < records->count; i++) {
        const Record *record = &records->items[i];
        if (record->modified == modified && same_word(record->scene, scene)) {
            return record;
        }
    }
    return NULL;
}

static Record *add_record(Records *records)
{
    records->items = grow(records->items, &records->capacity, records->count + 1, sizeof(Record));
    records->items[records->count] = (Record){0};
    return &records->items[records->count++];
}

bool record_from_run(Record *record, const World *world, const char *scene)
{
    const Run *run = &world->state.run;
    const float rate = (float)world->scene->tick_rate;
    bool timed = world->scene->mode->scoring == SCORING_TIME;
    *record = (Record){
        .modified = run->tuned || run->assisted,
        .best = timed ? (float)run->ticks / rate : (float)run->score,
        .medal = run->medal,
        .split_count = run->split_count,
    };
    string_copy(record->scene, sizeof record->scene, scene);
    for (int i = 0; i < run->split_count; i++) {
        record->splits[i] = (float)run->splits[i] / rate;
    }
    return timed ? run->phase == RUN_FINISHED : run->score > 0;
}

bool records_offer(Records *records, const Record *record, Scoring scoring)
{
    const Record *old = records_find(records, record->scene, record->modified);
    if (!old) {
        if (records->count < MOST_RECORDS) {
            *add_record(records) = *record;
        }
        return records_find(records, record->scene, record->modified) != NULL;
    }
    if (scoring == SCORING_TIME ? record->best >= old->best : record->best <= old->best) {
        return false;
    }
    /* A medal stays won, even if a later version asks more for it. */
    Medal medal = old->medal > record->medal ? old->medal : record->medal;
    Record *kept = &records->items[old - records->items];
    *kept = *record;
    kept->medal = medal;
    return true;
}

typedef struct Reader {
    Records *records;
    Record *record; /* NULL in the heading section */
    bool has_format;
} Reader;

static bool read_section(Reader *reader, const IniLine *line, Problem *problem)
{
    static const char *const sections[] = {"records", "record", "modified"};
    int section = 0;
    reader->record = NULL;
    if (!read_choice(line->key.text, "section", NAMES_OF(sections), &section, problem)) {
        return false;
    }
    if (section == 0) {
        return true;
    }
    if (records_find(reader->records, line->value.text, section == 2)) {
        return fail_with(problem, "this record is here twice; keep one");
    }
    if (reader->records->count == MOST_RECORDS) {
        return fail_with(problem, "too many records; the limit is %d", MOST_RECORDS);
    }
    reader->record = add_record(reader->records);
    reader->record->modified = section == 2;
    return read_prose(reader->record->scene, NAME_SIZE, line->value.text, "name", problem);
}

static bool read_splits(Record *record, const char *value, Problem *problem)
{
    Fields fields = fields_begin(value, "splits", "up to 64 times in seconds", problem);
    for (record->split_count = 0; record->split_count < MOST_MARKS && fields_more(&fields);) {
        record->splits[record->split_count++] = take_number(&fields, "time", 0, LARGEST_RESULT);
    }
    return fields_end(&fields);
}

static bool read_line(void *context, const IniLine *line, Problem *problem)
{
    static const char *const keys[] = {"best", "medal", "splits"};
    Reader *reader = context;
    const char *value = line->value.text;
    if (line->is_section) {
        return read_section(reader, line, problem);
    }
    if (!reader->record) {
        reader->has_format = true;
        return same_word(line->key.text, "format")
                   ? ini_check_format(value, RECORDS_FORMAT, problem)
                   : fail_with(problem, "only format belongs before the first [record NAME]");
    }
    int key = 0;
    if (!read_choice(line->key.text, "key", NAMES_OF(keys), &key, problem)) {
        return false;
    }
    if (key == 0) {
        return number_read_between(value, "best", 0, LARGEST_RESULT, &reader->record->best,
                                   problem);
    }
    if (key == 2) {
        return read_splits(reader->record, value, problem);
    }
    for (Medal medal = MEDAL_NONE; medal < MEDAL_COUNT; medal++) {
        if (same_word(value, medal_name(medal))) {
            reader->record->medal = medal;
            return true;
        }
    }
    return fail_with(problem, "medal must be none, bronze, silver or gold");
}

bool records_parse(Records *records, const char *text, const char *file, Problem *problem)
{
    Reader reader = {.records = records};
    records_free(records);
    bool ok = ini_read(text, file, read_line, &reader, problem) &&
              (reader.has_format || fail_with(problem, "%s:1: it has no format line", file));
    for (int i = 0; ok && i < records->count; i++) {
        if (records->items[i].best <= 0) {
            ok = fail_with(problem, "%s: the record for %s has no best", file,
                           records->items[i].scene);
        }
    }
    if (!ok) {
        records_free(records);
    }
    return ok;
}

void records_write(const Records *records, Text *out)
{
    text_printf(out, "[records]\nformat = %d\n", RECORDS_FORMAT);
    for (int i = 0; i < records->count; i++) {
        const Record *record = &records->items[i];
        text_add(out, record->modified ? "\n[modified" : "\n[record");
        write_name(out, record->scene);
        text_printf(out, "]\nbest = %s\nmedal = %s\n", number_text(record->best).text,
                    medal_name(record->medal));
        for (int split = 0; split < record->split_count; split++) {
            text_add(out, split == 0 ? "splits =" : "");
            write_number(out, record->splits[split]);
            text_add(out, split == record->split_count - 1 ? "\n" : "");
        }
    }
}
