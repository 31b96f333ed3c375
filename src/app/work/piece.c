#include "app/work/piece.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/ini.h"
#include "sim/scene/scene_file.h"
#include "sim/scene/values.h"

static const char LAST_KEY[] = "\nhash = ";

/* Hashes everything that the editor can change. The hashes are summed, so obstacle order does not
 * matter. Pieces store the result, so its definition must not change. */
static uint64_t level_hash(const Scene *scene)
{
    const Tiles *tiles = &scene->level.tiles;
    uint64_t sum =
        hash_bytes(FIRST_HASH + tiles->columns, tiles->solid, (size_t)tiles->columns * tiles->rows);
    for (int i = 0; i < scene->level.circle_count; i++) {
        const Obstacle *rock = &scene->level.circles[i];
        const float values[] = {rock->centre.x,      rock->centre.y,         rock->radius,
                                rock->force.x,       rock->force.y,          rock->kick,
                                (float)rock->layers, obstacle_is_solid(rock)};
        sum += rock->radius > 0 ? hash_bytes(FIRST_HASH, values, sizeof values) : 0;
    }
    for (int i = 0; i < scene->level.shape_count; i++) {
        const LwShape *shape = &scene->level.shapes[i];
        const float values[] = {shape->from.x,   shape->from.y,       shape->to.x,
                                shape->to.y,     shape->centre.x,     shape->centre.y,
                                shape->size.x,   shape->size.y,       shape->angle,
                                shape->rounding, (float)shape->layers};
        sum += shape->kind != 0 ? hash_bytes(hash_bytes(FIRST_HASH, values, sizeof values),
                                             shape->points, shape->point_count * sizeof(LwVec2))
                                : 0;
    }
    return sum;
}

static Tuning *tunings_of(const Scene *scene)
{
    Tuning *tunings = allocate(scene->group_count, sizeof *tunings);
    for (int i = 0; i < scene->group_count; i++) {
        tunings[i] = scene->groups[i].tuning;
    }
    return tunings;
}

Piece piece_of_source(const Scene *source)
{
    return (Piece){.header = {.source_hash = source->file_hash, .source_level = level_hash(source)},
                   .scene = *source,
                   .source_tunings = tunings_of(source)};
}

void piece_free(Piece *piece)
{
    scene_free(&piece->scene);
    free(piece->source_tunings);
    *piece = (Piece){0};
}

/* Reads one line of [work], and stops at the next section. Unknown or bad lines are ignored, since
 * the scene can be played without them. */
static bool read_header_line(void *context, const IniLine *line, Problem *problem)
{
    PieceHeader *header = context;
    LevelChoice *choice = &header->kept.choice;
    const char *key = line->key.text;
    const char *value = line->value.text;
    if (same_word(key, "name")) {
        string_copy(header->name, sizeof header->name, line->prose.text);
    } else if (same_word(key, "source")) {
        string_copy(header->source.text, sizeof header->source.text, line->prose.text);
    } else if (same_word(key, "renamed") || same_word(key, "by_hand")) {
        read_switch(value, key, *key == 'r' ? &header->renamed : &header->by_hand, problem);
    } else if (same_word(key, "changed")) {
        const int64_t year_9000 = 221845392000000;
        const int64_t changed = strtoll(value, NULL, 10);
        header->changed = changed > 0 && changed < year_9000 ? changed : 0;
    } else if (same_word(key, "source_hash")) {
        header->source_hash = strtoull(value, NULL, 16);
    } else if (same_word(key, "source_level")) {
        header->source_level = strtoull(value, NULL, 16);
    } else if (same_word(key, "solid") || same_word(key, "open")) {
        string_copy(*key == 's' ? choice->solid : choice->open, sizeof choice->solid,
                    line->prose.text);
    } else if (same_word(key, "level")) {
        string_copy(choice->level, sizeof choice->level, line->prose.text);
    } else if (same_word(key, "chosen_over")) {
        header->kept.over = strtoull(value, NULL, 16);
    } else if (same_word(key, "hash")) {
        header->hash = strtoull(value, NULL, 16);
        return false;
    }
    return !line->is_section || same_word(key, "work");
}

int piece_read_header(PieceHeader *header, const char *text)
{
    const char *last = strstr(text, LAST_KEY);
    const char *end = last ? strchr(last + 1, '\n') : NULL;
    Text decoded = {0};
    Problem stopped;
    *header = (PieceHeader){0};
    decode_text(text, end ? (int)(end - text) : 0, &decoded);
    ini_read(decoded.chars, "", read_header_line, header, &stopped);
    text_free(&decoded);
    return header->hash ? (int)(end - text) + 1 : 0;
}

static void read_parameter(const char *text, Tuning *tuning)
{
    Word word = {""};
    Problem ignored;
    float value = 0;
    take_word(&text, &word);
    const int index = find_name(parameter_names(), word.text);
    take_rest(&text, &word);
    if (index >= 0 && parameter_read(parameter_at(index), word.text, &value, &ignored)) {
        parameter_set(parameter_at(index), tuning, value, &ignored);
    }
}

static bool read_tuning_note(void *context, const IniLine *line, Problem *problem)
{
    (void)problem;
    Piece *piece = context;
    const char *text = line->value.text;
    Word name;
    if (same_word(line->key.text, "twin")) {
        piece->has_twin = true;
        read_parameter(text, &piece->twin);
    } else if (same_word(line->key.text, "was") && take_word(&text, &name)) {
        const int group = scene_find_group(&piece->scene, name.text);
        if (group >= 0) {
            read_parameter(text, &piece->source_tunings[group]);
        }
    }
    return !line->is_section || same_word(line->key.text, "work");
}

bool piece_parse(Piece *piece, const Text *bytes, const char *file, Problem *problem)
{
    *piece = (Piece){0};
    if (!scene_parse(&piece->scene, bytes->chars, bytes->length, file, problem)) {
        return false;
    }
    const int start = piece_read_header(&piece->header, bytes->chars);
    piece->edited_outside =
        piece->header.hash != hash_bytes(FIRST_HASH, bytes->chars + start, bytes->length - start);
    piece->header.by_hand |= piece->edited_outside;
    piece->source_tunings = tunings_of(&piece->scene);
    piece->twin = piece->scene.groups[0].tuning;

    const char *scene = strstr(bytes->chars, "\n[scene]");
    Text notes = {0};
    Problem stopped;
    decode_text(bytes->chars, scene ? (int)(scene - bytes->chars) : 0, &notes);
    ini_read(notes.chars, file, read_tuning_note, piece, &stopped);
    text_free(&notes);
    return true;
}

static void write_parameter(const Parameter *parameter, const Tuning *tuning, Text *out)
{
    text_printf(out, " %s %s\n", parameter->name,
                parameter_text(parameter, parameter_get(parameter, tuning)).text);
}

void piece_write_tuning_notes(const Piece *piece, Text *out)
{
    for (int group = 0; group < piece->scene.group_count; group++) {
        const Tuning *now = &piece->scene.groups[group].tuning;
        const Tuning *was = &piece->source_tunings[group];
        for (int i = 0; i < parameter_count(); i++) {
            if (parameter_get(parameter_at(i), now) != parameter_get(parameter_at(i), was)) {
                text_add(out, "was =");
                write_name(out, piece->scene.groups[group].name);
                write_parameter(parameter_at(i), was, out);
            }
        }
    }
    for (int i = 0; piece->has_twin && i < parameter_count(); i++) {
        if (parameter_is_movement(parameter_at(i))) {
            text_add(out, "twin =");
            write_parameter(parameter_at(i), &piece->twin, out);
        }
    }
    text_add(out, "\n");
}

void piece_write(const PieceHeader *header, const char *content, int length, Text *out)
{
    text_add(out, "[work]\n");
    write_prose(out, "name", header->name);
    text_add(out, header->renamed ? "renamed = yes\n" : "");
    write_prose(out, "source", header->source.text);
    text_add(out, header->by_hand ? "by_hand = yes\n" : "");
    write_prose(out, "solid", header->kept.choice.solid);
    write_prose(out, "open", header->kept.choice.open);
    write_prose(out, "level", header->kept.choice.level);
    if (header->kept.over) {
        text_printf(out, "chosen_over = %016llx\n", (unsigned long long)header->kept.over);
    }
    text_printf(out, "source_hash = %016llx\nsource_level = %016llx\nchanged = %lld%s%016llx\n",
                (unsigned long long)header->source_hash, (unsigned long long)header->source_level,
                (long long)header->changed, LAST_KEY, (unsigned long long)header->hash);
    text_add_bytes(out, content, length);
}

bool piece_is_retuned(const Piece *piece)
{
    bool retuned = false;
    for (int i = 0; i < piece->scene.group_count && !retuned; i++) {
        retuned = !tunings_equal(&piece->scene.groups[i].tuning, &piece->source_tunings[i]);
    }
    return retuned;
}

bool piece_equals_source(const Piece *piece)
{
    return !piece->header.by_hand && !piece->header.renamed && !piece->has_twin &&
           !piece->header.kept.over && !piece_is_retuned(piece) &&
           level_hash(&piece->scene) == piece->header.source_level;
}

/* `merged` comes in as the source's new tuning. Returns false if both changed one parameter. */
static bool merge_tuning(Tuning *merged, const Tuning *was, const Tuning *own)
{
    bool whole = true;
    for (int i = 0; i < parameter_count(); i++) {
        const Parameter *parameter = parameter_at(i);
        const float old_value = parameter_get(parameter, was);
        const float new_value = parameter_get(parameter, merged);
        const float own_value = parameter_get(parameter, own);
        Problem unused; /* ignored: the value is already in range */
        if (new_value == old_value) {
            parameter_set(parameter, merged, own_value, &unused);
        } else {
            whole &= own_value == old_value || own_value == new_value;
        }
    }
    return whole;
}

bool piece_merge(Piece *piece, const Scene *source)
{
    const Scene copy = scene_copy(source);
    Piece merged = piece_of_source(&copy);
    bool whole = !piece->header.by_hand;
    for (int i = 0; i < piece->scene.group_count; i++) {
        const Group *own = &piece->scene.groups[i];
        const int match = scene_find_group(source, own->name);
        whole &= match >= 0 ? merge_tuning(&merged.scene.groups[match].tuning,
                                           &piece->source_tunings[i], &own->tuning)
                            : tunings_equal(&own->tuning, &piece->source_tunings[i]);
    }
    if (merged.header.source_level == piece->header.source_level) {
        merged.scene.level = piece->scene.level;
        piece->scene.level = copy.level; /* swapped, so the unused level is freed */
    } else {
        const uint64_t own_level = level_hash(&piece->scene);
        whole &= own_level == piece->header.source_level || own_level == merged.header.source_level;
    }
    PieceHeader header = piece->header;
    header.source_hash = merged.header.source_hash;
    header.source_level = merged.header.source_level;
    header.by_hand = false;
    merged.header = header;
    merged.has_twin = piece->has_twin;
    merged.twin = piece->twin;
    piece_free(piece);
    *piece = merged;
    return whole;
}
