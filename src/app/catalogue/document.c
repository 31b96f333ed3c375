#include "app/catalogue/document.h"

#include <stdlib.h>
#include <string.h>

#include "platform/process.h"
#include "sim/modes/trial.h"
#include "sim/replay/challenge.h"
#include "sim/scene/daily.h"
#include "sim/scene/scene_file.h"

static const Overrides NO_OVERRIDES;

const char *bundled_noun(BundledKind kind)
{
    static const char *const nouns[BUNDLED_KIND_COUNT] = {"scene", "replay", "preset", "course",
                                                          "arena"};
    return nouns[kind];
}

/* A kind's folder is the plural of its noun, such as "scenes". */
static Path folder_of(const Path *assets, BundledKind kind)
{
    return path_of("%s/%ss", assets->text, bundled_noun(kind));
}

/* A preset's file starts with the number of its key, and a course's with its place on the ladder:
 * 4-ice.ini is "ice". */
static const char *name_of(const char *stem)
{
    const size_t digits = strspn(stem, "0123456789");
    return digits > 0 && stem[digits] == '-' ? stem + digits + 1 : stem;
}

bool list_bundled(BundledKind kind, Listing *names, Problem *problem)
{
    Path assets;
    const bool found = find_assets(&assets, problem);
    *names = found ? list_ini_files(folder_of(&assets, kind).text) : (Listing){0};
    for (int i = 0; i < names->count; i++) {
        char *stem = names->files[i].stem;
        memmove(stem, name_of(stem), strlen(name_of(stem)) + 1);
    }
    return found;
}

static bool find_bundled(Source *source, const char *name, Problem *problem)
{
    Path assets;
    if (!find_assets(&assets, problem)) {
        return false;
    }
    Listing listings[BUNDLED_KIND_COUNT] = {{0}};
    Suggestion nearest = {0};
    bool found = false;
    suggest_name(&nearest, name, DAILY_NAME);
    for (BundledKind kind = 0; kind < BUNDLED_KIND_COUNT && !found; kind++) {
        const Path folder = folder_of(&assets, kind);
        listings[kind] = list_ini_files(folder.text);
        for (int i = 0; i < listings[kind].count && !found; i++) {
            const char *stem = listings[kind].files[i].stem;
            found = same_word(name_of(stem), name);
            *source = (Source){.path = path_of("%s/%s.ini", folder.text, stem), .bundled = true};
            string_copy(source->name, sizeof source->name, name_of(stem));
            suggest_name(&nearest, name, name_of(stem));
        }
    }
    const int near_miss = 3;
    if (!found && nearest.distance <= near_miss) {
        problem_format(problem, "%s: no such file or bundled scene; did you mean '%s'?", name,
                       nearest.name);
    } else if (!found) {
        problem_format(problem, "%s: no such file or bundled scene; leeway --list names them",
                       name);
    }
    for (BundledKind kind = 0; kind < BUNDLED_KIND_COUNT; kind++) {
        free(listings[kind].files);
    }
    return found;
}

Phrase source_full_name(const Source *source)
{
    return source->day ? phrase("%s-%s", source->name, day_text(source->day).text)
                       : phrase("%s", source->name);
}

const char *const NEW_EACH_DAY[GAMES_OF_THE_DAY] = {DAILY_NAME, "endless", "horde"};

bool is_new_each_day(const char *name)
{
    return find_name(NAMES_OF(NEW_EACH_DAY), name) >= 0;
}

static bool load_scene(Document *document, const Overrides *overrides, Problem *problem)
{
    LoadOptions options = {
        {overrides->items, overrides->count}, overrides->kept, overrides->may_ask, false};
    const bool ok = scene_load(&document->scene, document->source.path.text, &options, problem);
    document->kept = overrides->kept ? *overrides->kept : document->kept;
    document->lacks_files = !ok && options.lacks_files;
    return ok;
}

static bool load_bundled_file(Document *document, const char *name, const Overrides *overrides,
                              Problem *problem)
{
    return find_bundled(&document->source, name, problem) &&
           load_scene(document, overrides, problem);
}

static bool load_for_day(Document *document, const char *name, Day day, Problem *problem)
{
    bool ok = false;
    if (same_word(name, DAILY_NAME)) {
        Text text = {0};
        daily_write(day, &text);
        document->source = (Source){.name = DAILY_NAME, .bundled = true};
        ok = scene_parse(&document->scene, text.chars, text.length, name, problem);
        text_free(&text);
    } else {
        ok = load_bundled_file(document, name, &NO_OVERRIDES, problem);
        document->scene.seed = (uint32_t)day;
    }
    document->source.day = day;
    return ok;
}

static bool load_bundled(Document *document, const char *name, const Overrides *overrides,
                         Problem *problem)
{
    Day day = overrides->day;
    if (is_new_each_day(name)) {
        return load_for_day(document, name, day ? day : moment_day(wall_clock()), problem);
    }
    const int length = (int)strcspn(name, "-");
    const Phrase stem = phrase("%.*s", length, name);
    if (is_new_each_day(stem.text) && isdigit((unsigned char)name[length + 1])) {
        return day_read(name + length + 1, &day, problem) &&
               load_for_day(document, stem.text, day, problem);
    }
    return load_bundled_file(document, name, overrides, problem);
}

/* Seats the players. A multiplayer scene is marked so that the user's saved work is not applied. */
static bool seat(Document *document, Seating seating, Problem *problem)
{
    Source *source = &document->source;
    source->seating = seating;
    source->stands_alone = seating.count > 1;
    if (!scene_seat(&document->scene, seating, problem)) {
        scene_free(&document->scene);
        return fail_with(problem, "%s: %s", source->name, problem->text);
    }
    return true;
}

bool document_load_seated(Document *document, const char *name, Seating seating, Problem *problem)
{
    *document = (Document){0};
    return load_bundled(document, name, &NO_OVERRIDES, problem) && seat(document, seating, problem);
}

bool document_load_bundled(Document *document, const char *name, Problem *problem)
{
    return document_load_seated(document, name, (Seating){0}, problem);
}

bool names_a_challenge(const char *name)
{
    const bool is_path = path_last_part(name) != name && !strchr(name, '#');
    return holds_challenge(name) && !is_path && !is_file(name);
}

bool document_load_challenge(Document *document, const char *text, bool with_run, Problem *problem)
{
    Challenge challenge;
    bool ok = challenge_read(&challenge, text, problem);
    if (ok && !document_load_bundled(document, challenge.course, problem)) {
        ok = fail_with(problem, "it is for '%s', which this version of Leeway does not have.",
                       challenge.course);
    } else if (ok && with_run && !challenge_fill(&challenge, &document->scene, problem)) {
        scene_free(&document->scene);
        ok = false;
    }
    input_log_free(&challenge.inputs);
    return ok || fail_with(problem, "This challenge cannot be opened: %s", problem->text);
}

static bool file_holds_challenge(const char *path)
{
    char start[256];
    start[read_file_start(path, start, sizeof start - 1)] = '\0';
    return holds_challenge(start) && !strchr(start, '['); /* '[' means a scene file */
}

static bool load_by_name(Document *document, const char *name, const Overrides *overrides,
                         Problem *problem)
{
    if (names_a_challenge(name)) {
        return document_load_challenge(document, name, true, problem);
    }
    if (!is_file(name) && path_last_part(name) == name) {
        return load_bundled(document, name, overrides, problem);
    }
    document->source = (Source){.path = path_of("%s", name)};
    string_copy(document->source.name, sizeof document->source.name, path_stem(name).text);
    if (load_scene(document, overrides, problem)) {
        return true;
    }
    return file_holds_challenge(name) &&
           fail_with(
               problem,
               "%s holds a challenge, not a scene. Copy its text, and paste that into the game.",
               name);
}

bool document_load(Document *document, const char *name, const Overrides *overrides,
                   Problem *problem)
{
    Scene *scene = &document->scene;
    Source *source = &document->source;
    *document = (Document){0};
    overrides = overrides ? overrides : &NO_OVERRIDES;
    if (!load_by_name(document, name, overrides, problem) ||
        !seat(document, overrides->seating, problem)) {
        return false;
    }
    Problem warning = {""};
    source->overridden = overrides->count > 0;
    if (source->overridden &&
        !scene_override_all(scene, overrides->items, overrides->count, &warning, problem)) {
        scene_free(scene);
        return false;
    }
    warning = scene->map && !warning.text[0] ? scene->map->warning : warning;
    if (warning.text[0] || !scene_has_no_warning(scene, &warning)) {
        problem_format(&source->warning, "%s: warning: %s", name, warning.text);
        complain(source->warning.text);
    }
    return true;
}

Phrase demo_name(int number)
{
    const Mode *mode = NULL;
    for (int i = 0; number >= 0; i++) {
        mode = mode_at(i % mode_count());
        number -= mode_keeps_records(mode) && mode != &COURSE_MODE; /* a course is many scenes */
    }
    return phrase("%s-gold", mode ? mode->name : "");
}
