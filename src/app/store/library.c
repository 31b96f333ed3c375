#include "app/store/library.h"

#include <stdlib.h>
#include <string.h>

#include "platform/process.h"
#include "sim/modes/trial.h"
#include "sim/replay/challenge.h"
#include "sim/scene/daily.h"
#include "sim/scene/scene_file.h"

static const struct {
    const char *noun;
    const char *folder;
} SHELVES[SHELF_COUNT] = {
    {"scene", "scenes"}, {"replay", "replays"}, {"preset", "presets"}, {"course", "courses"}};

/* The order of the menu. Any other scene follows these. */
static const char *const FIRST_SCENES[] = {"playground", "graze",   "slalom",  "docking",
                                           "herding",    "thicket", "dungeon", "hunt",
                                           "gallery",    "compare", "crowd"};

const char *shelf_noun(ShelfKind kind)
{
    return SHELVES[kind].noun;
}

/* A preset's file starts with the number of its key, and a course's with its place on the ladder:
 * 4-ice.ini is "ice". */
static const char *name_of(const char *stem)
{
    const size_t digits = strspn(stem, "0123456789");
    return digits > 0 && stem[digits] == '-' ? stem + digits + 1 : stem;
}

static int rank_of(const char *stem)
{
    int rank = find_name(NAMES_OF(FIRST_SCENES), stem);
    return rank >= 0 ? rank : LENGTH_OF(FIRST_SCENES);
}

static bool add_entry(Shelf *shelf, const char *folder, const char *stem, Problem *problem)
{
    Scene scene;
    if (!scene_load(&scene, path_of("%s/%s.ini", folder, stem).text, problem)) {
        return false;
    }
    Entry *entry = &shelf->entries[shelf->count++];
    *entry = (Entry){.mode = scene.mode, .tuning = scene.groups[0].tuning};
    memcpy(entry->medals, scene.medals, sizeof entry->medals);
    string_copy(entry->name, sizeof entry->name, name_of(stem));
    string_copy(entry->title, sizeof entry->title, scene.name[0] ? scene.name : entry->name);
    string_copy(entry->about, sizeof entry->about, scene.about);
    scene_free(&scene);
    return true;
}

bool shelf_read(Shelf *shelf, ShelfKind kind, Problem *problem)
{
    Path assets;
    shelf->count = 0;
    if (!find_assets(&assets, problem)) {
        return false;
    }
    Path folder = path_of("%s/%s", assets.text, SHELVES[kind].folder);
    const Listing listing = list_ini_files(folder.text);
    bool ok = true;
    for (int rank = 0; rank <= LENGTH_OF(FIRST_SCENES); rank++) {
        for (int i = 0; i < listing.count; i++) {
            if (rank_of(listing.files[i].stem) == rank && shelf->count < MOST_ENTRIES) {
                ok &= add_entry(shelf, folder.text, listing.files[i].stem, problem);
            }
        }
    }
    free(listing.files);
    return ok;
}

static bool find_bundled(Source *source, const char *name, Problem *problem)
{
    Path assets;
    if (!find_assets(&assets, problem)) {
        return false;
    }
    Listing listings[SHELF_COUNT] = {{0}};
    Suggestion nearest = {0};
    bool found = false;
    suggest_name(&nearest, name, DAILY_NAME);
    for (ShelfKind kind = 0; kind < SHELF_COUNT && !found; kind++) {
        Path folder = path_of("%s/%s", assets.text, SHELVES[kind].folder);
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
    for (ShelfKind kind = 0; kind < SHELF_COUNT; kind++) {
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

static bool load_file(Document *document, const char *name, Problem *problem)
{
    return find_bundled(&document->source, name, problem) &&
           scene_load(&document->scene, document->source.path.text, problem);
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
        ok = load_file(document, name, problem);
        document->scene.seed = (uint32_t)day;
    }
    document->source.day = day;
    return ok;
}

static bool load_bundled(Document *document, const char *name, Day day, Problem *problem)
{
    if (is_new_each_day(name)) {
        return load_for_day(document, name, day ? day : moment_day(wall_clock()), problem);
    }
    const int length = (int)strcspn(name, "-");
    const Phrase stem = phrase("%.*s", length, name);
    if (is_new_each_day(stem.text) && isdigit((unsigned char)name[length + 1])) {
        return day_read(name + length + 1, &day, problem) &&
               load_for_day(document, stem.text, day, problem);
    }
    return load_file(document, name, problem);
}

bool library_load_bundled(Document *document, const char *name, Problem *problem)
{
    *document = (Document){0};
    return load_bundled(document, name, 0, problem);
}

bool names_a_challenge(const char *name)
{
    const bool is_path = path_last_part(name) != name && !strchr(name, '#');
    return holds_challenge(name) && !is_path && !is_file(name);
}

bool library_load_challenge(Document *document, const char *text, bool with_run, Problem *problem)
{
    Challenge challenge;
    bool ok = challenge_read(&challenge, text, problem);
    if (ok && !library_load_bundled(document, challenge.course, problem)) {
        ok = fail_with(problem, "it is for '%s', which this version of Leeway does not have.",
                       challenge.course);
    } else if (ok && with_run && !challenge_fill(&challenge, &document->scene, problem)) {
        scene_free(&document->scene);
        ok = false;
    }
    tape_free(&challenge.tape);
    return ok || fail_with(problem, "This challenge cannot be opened: %s", problem->text);
}

static bool file_holds_challenge(const char *path)
{
    char start[256];
    start[read_file_start(path, start, sizeof start - 1)] = '\0';
    return holds_challenge(start) && !strchr(start, '['); /* a scene may only mention one */
}

static bool load_by_name(Document *document, const char *name, Day day, Problem *problem)
{
    if (names_a_challenge(name)) {
        return library_load_challenge(document, name, true, problem);
    }
    if (!is_file(name) && path_last_part(name) == name) {
        return load_bundled(document, name, day, problem);
    }
    document->source = (Source){.path = path_of("%s", name)};
    string_copy(document->source.name, sizeof document->source.name, path_stem(name).text);
    if (scene_load(&document->scene, name, problem)) {
        return true;
    }
    return file_holds_challenge(name) &&
           fail_with(
               problem,
               "%s holds a challenge, not a scene. Copy its text, and paste that into the game.",
               name);
}

bool library_load(Document *document, const char *name, const Overrides *overrides,
                  Problem *problem)
{
    Scene *scene = &document->scene;
    Source *source = &document->source;
    *document = (Document){0};
    if (!load_by_name(document, name, overrides ? overrides->day : 0, problem)) {
        return false;
    }
    Problem doubt = {""};
    source->overridden = overrides && overrides->count > 0;
    if (source->overridden &&
        !scene_override_all(scene, overrides->items, overrides->count, &doubt, problem)) {
        scene_free(scene);
        return false;
    }
    if (doubt.text[0] || !scene_is_clear(scene, &doubt)) {
        problem_format(&source->doubt, "%s: warning: %s", name, doubt.text);
        complain(source->doubt.text);
    }
    return true;
}

Phrase demo_name(int number)
{
    const Mode *mode = NULL;
    for (int i = 0; number >= 0; i++) {
        mode = mode_at(i % mode_count());
        number -= mode_is_contest(mode) && mode != &COURSE_MODE; /* that one is many scenes */
    }
    return phrase("%s-gold", mode ? mode->name : "");
}
