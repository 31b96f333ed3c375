#include "sim/progress/records.h"

#include <stdlib.h>
#include <string.h>

#include "base/ini.h"
#include "sim/scene/values.h"

static const float SMALLEST_RESULT = 0.0001f; /* under the shortest tick */
static const float LARGEST_RESULT = 2e9f;

typedef enum RecordKey {
    KEY_SCORE,
    KEY_TIME,
    KEY_MEDAL,
    KEY_SPLITS
} RecordKey;

static const char *const KEYS[] = {"score", "time", "medal", "splits"};

RecordName record_name(const char *scene, bool bundled)
{
    Text raw = {0};
    Text clean = {0};
    text_printf(&raw, "%s%s", bundled ? "" : "file/", scene);
    decode_text(raw.chars, raw.length, &clean);
    for (char *control = clean.chars; (control = strpbrk(control, "\1\2\n"));) {
        *control = '_';
    }
    RecordName name;
    string_copy(name.text, sizeof name.text, clean.chars);
    text_free(&raw);
    text_free(&clean);
    return name;
}

void records_free(Records *records)
{
    free(records->items);
    free(records->slots);
    *records = (Records){0};
}

/* The slot that holds this record's number, or the free one where it would go. */
static int *slot_of(const Records *records, const char *scene, bool modified)
{
    for (uint32_t hash = word_hash(scene);; hash++) {
        int *slot = &records->slots[hash % (uint32_t)records->slot_count];
        const Record *record = *slot ? &records->items[*slot - 1] : NULL;
        if (!record || (record->modified == modified && same_word(record->scene, scene))) {
            return slot;
        }
    }
}

const Record *records_find(const Records *records, const char *scene, bool modified)
{
    const int number = records->slots ? *slot_of(records, scene, modified) : 0;
    return number ? &records->items[number - 1] : NULL;
}

static Record *add_record(Records *records, const Record *record)
{
    records->items = grow(records->items, &records->capacity, records->count + 1, sizeof(Record));
    records->items[records->count++] = *record;
    int first_new = records->count - 1;
    if (records->slot_count < 2 * records->count) {
        free(records->slots);
        records->slot_count = 8 * records->count;
        records->slots = allocate(records->slot_count, sizeof(int));
        first_new = 0;
    }
    for (int i = first_new; i < records->count; i++) {
        *slot_of(records, records->items[i].scene, records->items[i].modified) = i + 1;
    }
    return &records->items[records->count - 1];
}

int run_outcome(const World *world)
{
    const Run *run = &world->state.run;
    if (world->scene->mode->scoring == SCORING_TIME) {
        return run->phase == RUN_FINISHED ? run->ticks : 0;
    }
    return max_int(run->score, 0);
}

bool record_from_run(Record *record, const World *world, const char *scene)
{
    const Run *run = &world->state.run;
    const float rate = (float)world->scene->tick_rate;
    bool timed = world->scene->mode->scoring == SCORING_TIME;
    *record = (Record){
        .modified = run->tuned || run->assisted,
        .scoring = world->scene->mode->scoring,
        .best = timed ? (float)run->ticks / rate : (float)run->score,
        .medal = run->medal,
        .split_count = run->split_count,
    };
    string_copy(record->scene, sizeof record->scene, scene);
    for (int i = 0; i < run->split_count; i++) {
        record->splits[i] = (float)run->splits[i] / rate;
    }
    return run_outcome(world) > 0;
}

bool records_offer(Records *records, const Record *record)
{
    const Record *old = records_find(records, record->scene, record->modified);
    if (!old) {
        add_record(records, record);
        return true;
    }
    /* A user's file may have been given another mode since. */
    bool comparable = old->scoring == record->scoring;
    bool better =
        record->scoring == SCORING_TIME ? record->best < old->best : record->best > old->best;
    if (comparable && !better) {
        return false;
    }
    /* A medal stays won, even if a later version asks more for it. */
    Medal medal = comparable && old->medal > record->medal ? old->medal : record->medal;
    Record *kept = &records->items[old - records->items];
    *kept = *record;
    kept->medal = medal;
    return true;
}

bool records_offer_all(Records *records, const Records *others)
{
    bool any = false;
    for (int i = 0; i < others->count; i++) {
        any |= records_offer(records, &others->items[i]);
    }
    return any;
}

typedef struct Reader {
    Records *records;
    Record *record; /* NULL in the heading section */
    uint64_t given; /* bits by key, in this record */
    bool has_format;
} Reader;

static bool read_section(Reader *reader, const IniLine *line, Problem *problem)
{
    static const char *const sections[] = {"records", "record", "modified"};
    int section = 0;
    reader->record = NULL;
    reader->given = 0;
    if (!read_choice(line->key.text, "section", NAMES_OF(sections), &section, problem)) {
        return false;
    }
    if (section == 0) {
        return true;
    }
    Record record = {.modified = section == 2};
    if (!read_prose(record.scene, NAME_SIZE, line->value.text, "name", problem)) {
        return false;
    }
    if (records_find(reader->records, record.scene, record.modified)) {
        return fail_with(problem, "this record is here twice; keep one");
    }
    reader->record = add_record(reader->records, &record);
    return true;
}

static bool read_splits(Record *record, const char *value, Problem *problem)
{
    Fields fields = fields_begin(value, "splits", "up to 64 times in seconds", problem);
    while (record->split_count < MOST_MARKS && fields_more(&fields)) {
        record->splits[record->split_count++] = take_number(&fields, "time", 0, LARGEST_RESULT);
    }
    return fields_end(&fields);
}

static bool read_best(Record *record, Scoring scoring, const IniLine *line, Problem *problem)
{
    if (record->scoring != SCORING_NONE) {
        return fail_with(problem, "a record has a score or a time, and not both");
    }
    record->scoring = scoring;
    return number_read_between(line->value.text, line->key.text, SMALLEST_RESULT, LARGEST_RESULT,
                               &record->best, problem);
}

static bool read_medal(Record *record, const char *value, Problem *problem)
{
    const int medal = find_name(medal_names(), value);
    record->medal = (Medal)max_int(medal, 0);
    return medal >= 0 || fail_with(problem, "medal must be none, bronze, silver or gold");
}

static bool read_line(void *context, const IniLine *line, Problem *problem)
{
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
    if (!read_choice(line->key.text, "key", NAMES_OF(KEYS), &key, problem) ||
        !ini_note_once(&reader->given, key, line, problem)) {
        return false;
    }
    if (key == KEY_MEDAL) {
        return read_medal(reader->record, value, problem);
    }
    if (key == KEY_SPLITS) {
        return read_splits(reader->record, value, problem);
    }
    return read_best(reader->record, key == KEY_TIME ? SCORING_TIME : SCORING_POINTS, line,
                     problem);
}

bool records_parse(Records *records, const char *text, const char *file, Problem *problem)
{
    Reader reader = {.records = records};
    records_free(records);
    bool ok = ini_read(text, file, read_line, &reader, problem) &&
              (reader.has_format || fail_with(problem, "%s:1: it has no format line", file));
    for (int i = 0; ok && i < records->count; i++) {
        if (records->items[i].scoring == SCORING_NONE) {
            ok = fail_with(problem, "%s: the record for %s has no score or time", file,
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
        text_printf(out, "]\n%s = %s\nmedal = %s\n",
                    KEYS[record->scoring == SCORING_TIME ? KEY_TIME : KEY_SCORE],
                    number_text(record->best).text, medal_name(record->medal));
        write_numbers(out, "splits", record->splits, record->split_count);
    }
}
