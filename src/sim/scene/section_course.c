/* [course] */
#include "sim/scene/sections.h"

static const char *const MARKS[] = {"gate", "pad", "pen", "beacon"};       /* by MarkKind */
static const char *const PATCHES[] = {"gap", "island", "hazard", "sling"}; /* by PatchKind */

static bool read_mark(const Entry *entry)
{
    Scene *scene = entry->scene;
    if (scene->mark_count == MOST_MARKS) {
        return fail_with(entry->problem, "the course is too long; the limit is %d marks",
                         MOST_MARKS);
    }
    const MarkKind kind = (MarkKind)find_name(NAMES_OF(MARKS), entry->line->key.text);
    Fields fields = entry_fields(entry, kind == MARK_GATE ? "X1 Y1 X2 Y2" : "X Y RADIUS");
    Mark *mark = &scene->marks[scene->mark_count++];
    *mark = (Mark){.kind = kind, .from = take_point(&fields)};
    mark->to = kind == MARK_GATE ? take_point(&fields) : mark->from;
    mark->radius = kind == MARK_GATE ? 0 : take_radius(&fields);
    return fields_end(&fields);
}

static bool read_patch(const Entry *entry)
{
    Scene *scene = entry->scene;
    if (scene->patch_count == MOST_PATCHES) {
        return fail_with(entry->problem,
                         "too many gaps, islands, hazards and slings; the limit is %d",
                         MOST_PATCHES);
    }
    const PatchKind kind = (PatchKind)find_name(NAMES_OF(PATCHES), entry->line->key.text);
    Fields fields =
        entry_fields(entry, kind == PATCH_SLING ? "X1 Y1 X2 Y2 WIDTH SPEED" : "X1 Y1 X2 Y2 WIDTH");
    Patch *patch = &scene->patches[scene->patch_count++];
    *patch = (Patch){.kind = kind, .from = take_point(&fields)};
    patch->to = take_point(&fields);
    patch->radius = take_number(&fields, "width", 1, LARGEST_OBSTACLE) / 2;
    patch->speed = kind == PATCH_SLING ? take_number(&fields, "speed", 0, FASTEST_PUSH) : 0;
    if (!fields_end(&fields)) {
        return false;
    }
    return kind != PATCH_SLING || lw_distance(patch->from, patch->to) >= 1 ||
           fail_with(entry->problem, "this sling points nowhere; move its two ends apart");
}

static bool read_gears(const Entry *entry)
{
    Scene *scene = entry->scene;
    Fields fields = entry_fields(entry, "from 2 to 5 drags, lowest first");
    while (scene->gear_count < 2 || (scene->gear_count < MOST_GEARS && fields_more(&fields))) {
        scene->gears[scene->gear_count++] = take_number(&fields, "drag", 0, 1);
    }
    if (!fields_end(&fields)) {
        return false;
    }
    for (int gear = 1; gear < scene->gear_count; gear++) {
        if (scene->gears[gear] <= scene->gears[gear - 1]) {
            return fail_with(entry->problem,
                             "each of the gears needs more drag than the one before it");
        }
    }
    return true;
}

bool read_course_line(const Entry *entry)
{
    Scene *scene = entry->scene;
    const Key keys[] = {
        {"gate", .read = read_mark, .repeats = true},
        {"pad", .read = read_mark, .repeats = true},
        {"pen", .read = read_mark, .repeats = true},
        {"beacon", .read = read_mark, .repeats = true},
        {"gap", .read = read_patch, .repeats = true},
        {"island", .read = read_patch, .repeats = true},
        {"hazard", .read = read_patch, .repeats = true},
        {"sling", .read = read_patch, .repeats = true},
        {"bronze", .number = &scene->medals[MEDAL_BRONZE], .range = {0, 1e9f}},
        {"silver", .number = &scene->medals[MEDAL_SILVER], .range = {0, 1e9f}},
        {"gold", .number = &scene->medals[MEDAL_GOLD], .range = {0, 1e9f}},
        {"gears", .read = read_gears},
        {"coach", .on = &scene->coach},
    };
    int key = 0;
    return find_key(entry, NAMES_OF(keys), &key) && read_value(entry, &keys[key]);
}

void write_course(const Scene *scene, Text *out)
{
    Text lines = {0};
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        write_numbers(&lines, medal_name(medal), &scene->medals[medal],
                      scene->medals[medal] > 0 ? 1 : 0);
    }
    write_numbers(&lines, "gears", scene->gears, scene->gear_count);
    text_add(&lines, scene->coach ? "coach = on\n" : "");
    for (int i = 0; i < scene->mark_count; i++) {
        const Mark mark = scene->marks[i];
        const float line[] = {mark.from.x, mark.from.y, mark.to.x, mark.to.y};
        const float circle[] = {mark.from.x, mark.from.y, mark.radius};
        const bool is_gate = mark.kind == MARK_GATE;
        write_numbers(&lines, MARKS[mark.kind], is_gate ? line : circle, is_gate ? 4 : 3);
    }
    for (int i = 0; i < scene->patch_count; i++) {
        const Patch patch = scene->patches[i];
        const float values[] = {patch.from.x, patch.from.y,     patch.to.x,
                                patch.to.y,   2 * patch.radius, patch.speed};
        write_numbers(&lines, PATCHES[patch.kind], values, patch.kind == PATCH_SLING ? 6 : 5);
    }
    if (lines.length > 0) {
        text_printf(out, "\n[course]\n%s", lines.chars);
    }
    text_free(&lines);
}
