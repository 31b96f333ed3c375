/* Builds the panel's rows from the state of the game. */
#include <string.h>

#include "app/game/app.h"
#include "sim/modes/crowd.h"
#include "sim/tuning/export.h"
#include "view/ui/pages.h"

static float slider_share(Range range, float value)
{
    return sqrtf(lw_clamp((value - range.low) / (range.high - range.low), 0, 1));
}

float slider_value(Range range, float share)
{
    return lw_mix(range.low, range.high, share * share);
}

static void measure(App *app)
{
    const World *world = app_world(app);
    Measured *measured = &app->panel.measured;
    const Tuning *own = &world->tunings[app_tuned_group(app)];
    const Tuning *twin = &world->state.twin_tuning;
    if (tunings_equal(own, &measured->own) && tunings_equal(twin, &measured->twin) &&
        measured->dt == world->dt && measured->curve.has_twin == world_has_twin(world)) {
        return;
    }
    *measured = (Measured){.own = *own, .twin = *twin, .dt = world->dt};
    for (FeelFigure figure = 0; figure < FEEL_FIGURE_COUNT; figure++) {
        measured->figures[figure] = feel_measure(&own->body, figure, world->dt);
    }
    curve_measure(&measured->curve, &own->body, world_has_twin(world) ? &twin->body : NULL,
                  world->dt);
}

static Row *add(App *app, RowKind kind, PanelRow id, int index, const char *label,
                const char *value)
{
    Row *row = list_add(&app->panel.list, kind, (int)id, label, value);
    row->index = index;
    return row;
}

static void add_heading(App *app, const char *label)
{
    add(app, ROW_HEADING, PANEL_NOTHING, 0, label, "");
}

static void add_parameter(App *app, const Parameter *parameter)
{
    const World *world = app_world(app);
    const Group *group = &world->scene->groups[app_tuned_group(app)];
    float value = parameter_get(parameter, &world->tunings[app_tuned_group(app)]);
    Phrase label = parameter->audience == FOR_LINK
                       ? phrase("%s weight", group->chain[parameter_link(parameter)]->name)
                       : phrase("%s", parameter->name);
    Phrase shown = phrase("%s%s%s", parameter_text(parameter, value).text,
                          *parameter->unit ? " " : "", parameter->unit);
    bool slides = parameter->type == PARAMETER_NUMBER || parameter->type == PARAMETER_WHOLE;
    Row *row = add(app, slides ? ROW_SLIDER : ROW_CHOICE, PANEL_PARAMETER,
                   parameter_index(parameter), label.text, shown.text);
    row->help = parameter->audience == FOR_LINK ? group->chain[parameter_link(parameter)]->help
                                                : parameter->help;
    row->share = slider_share(parameter->useful, value);
    row->changed = value != parameter_get(parameter, tuning_in_file(app, app_tuned_group(app)));
}

/* Those of the table from `first` to before `end` that the body uses. */
static void add_parameters(App *app, int first, int end, const char *heading)
{
    const World *world = app_world(app);
    int group = app_tuned_group(app);
    for (int i = first; i < end; i++) {
        const Parameter *parameter = parameter_at(i);
        if (parameter->type == PARAMETER_LAYERS ||
            !group_uses(&world->scene->groups[group], &world->tunings[group], parameter)) {
            continue;
        }
        if (heading) {
            add_heading(app, heading);
            heading = NULL;
        }
        add_parameter(app, parameter);
    }
}

static void add_feel(App *app, bool solvable)
{
    for (FeelFigure figure = 0; figure < FEEL_FIGURE_COUNT; figure++) {
        const FeelInfo *info = feel_info(figure);
        float value = app->panel.measured.figures[figure];
        if ((info->step > 0) == solvable) {
            Phrase shown =
                phrase(isfinite(value) ? "%s %s" : "%s", feel_text(figure, value).text, info->unit);
            Row *row = add(app, solvable ? ROW_SLIDER : ROW_READOUT, PANEL_FEEL, (int)figure,
                           info->name, shown.text);
            row->help = info->help;
            row->share = solvable ? slider_share(info->useful, value) : 0;
        }
    }
}

/* A row that does what a button does, and names that button. */
static Row *add_action(App *app, Action action, const char *label, const char *help)
{
    Device device = app->controls.last_device;
    Button button = {device, app->controls.bindings.codes[device][action][0]};
    Row *row = add(app, ROW_BUTTON, PANEL_ACTION, (int)action, label,
                   button.code ? app->host.label_of(button).text : "");
    row->help = help;
    return row;
}

static void add_tune_rows(App *app)
{
    const int boost = parameter_index(parameter_named("boost_speed"));
    const int size = parameter_index(parameter_named("radius"));
    const int mind = parameter_index(parameter_named("sight"));
    add_parameters(app, 0, boost, NULL);
    add_heading(app, "HOW IT FEELS, MEASURED");
    add_feel(app, true);
    add_feel(app, false);
    add_parameters(app, boost, size, "BOOST AND BRAKE");
    add_parameters(app, size, mind, "CONTACT");
    add_parameters(app, mind, parameter_count(), "MIND");
    add_heading(app, "CHANGES");
    add_action(app, ACTION_UNDO, "Undo", "Takes back the last change to a tuning or a rock.")
        ->disabled = app->edits.done == 0;
    add_action(app, ACTION_REDO, "Redo", "Makes it again.")->disabled =
        app->edits.done == app->edits.after.count;
    add(app, ROW_BUTTON, PANEL_RESET_ALL, 0, "Reset everything", "")->help =
        "Back to this body's tuning in the scene.";
}

static void add_preset_rows(App *app)
{
    const int keys = KEY_9 - KEY_1 + 1;
    for (int i = 0; i < app->presets.count; i++) {
        const Entry *preset = &app->presets.entries[i];
        Phrase key = i < keys ? phrase("%d", i + 1) : (Phrase){""};
        add(app, ROW_BUTTON, PANEL_PRESET, i, preset->title, key.text)->help = preset->about;
    }
}

static void add_lab_rows(App *app)
{
    const World *world = app_world(app);
    const Session *session = &app->session;
    bool pinned = world_has_twin(world);
    add_heading(app, "A AGAINST B");
    add_action(app, ACTION_TWIN, pinned ? "Remove the twin" : "Pin this tuning as a twin",
               "The ghost gets your stick and hits the same rocks. It keeps its tuning while you "
               "change yours.");
    add_action(app, ACTION_SWAP, "Swap with the twin", "Play the other tuning.")->disabled =
        !pinned;
    add_heading(app, "TIME");
    add_action(
        app, ACTION_PAUSE, session->paused ? "Play on" : "Pause",
        "While paused, a change of tuning re-flies the last five seconds with the same input.");
    add(app, ROW_BUTTON, PANEL_STEP_BACK, 0, "Back one second", "")->help =
        "Or drag the bar under the speed graph. Your tuning and rocks stay as they are.";
    add_action(app, ACTION_STEP, "Step one tick", "Pauses, and then goes on a tick at a time.");
    add_action(app, ACTION_SLOW, session->slow ? "Full speed" : "Slow motion",
               "Runs at a quarter of the speed.");
    add_heading(app, "SCENE");
    add_action(app, ACTION_INSPECT, "Select the next body",
               "The panel tunes it, and the overlay explains it. A click selects too.");
    add_action(app, ACTION_NEXT_BODY,
               app_tuned_body(app) == world->state.played ? "Play the next body"
                                                          : "Play the selected body",
               "Its mind waits until you leave.");
    add_action(app, ACTION_OVERLAY, app->view.overlay ? "Hide the vectors" : "Show the vectors",
               "The debug overlay.");
    add_action(app, ACTION_EDIT, app->editor.active ? "Stop editing the rocks" : "Edit the rocks",
               "With the mouse: add, move, resize and delete.");
    if (mode_is_crowd(world->scene->mode)) {
        int count = crowd_size(world);
        add(app, ROW_CHOICE, PANEL_CROWD, 0, "Characters", phrase("%d", count).text)->help =
            "The field grows with the crowd.";
    }
}

static void add_saved_files(App *app, const Listing *listing, PanelRow id, const char *heading,
                            const char *help)
{
    for (int i = 0; i < listing->count; i++) {
        if (i == 0) {
            add_heading(app, heading);
        }
        add(app, ROW_BUTTON, id, i, listing->stems[i], "")->help = help;
    }
}

static void add_file_rows(App *app)
{
    static const char *const targets[] = {"Export for Godot", "Export for Unity",
                                          "Export as a C header"};
    add_action(app, ACTION_SAVE_TUNING, "Save this tuning",
               "This body's movement, to a new file. Edit that file, and the game follows.");
    add_action(app, ACTION_SAVE_SCENE, "Save the scene",
               "With every tuning and rock as they are now, to a new file.");
    for (int i = 0; i < min_int(export_targets().count, LENGTH_OF(targets)); i++) {
        add(app, ROW_BUTTON, PANEL_EXPORT, i, targets[i], "")->help =
            "This movement as source code, in a new folder.";
    }
    add_saved_files(app, &app->panel.tunings, PANEL_LOAD_TUNING, "LOAD A TUNING",
                    "Gives it to this body. You can also drop a file on the window.");
    add_saved_files(app, &app->panel.scenes, PANEL_LOAD_SCENE, "OPEN A SCENE",
                    "In place of this one. You can also drop a file on the window.");
}

void panel_list_files(App *app)
{
    const char *folder = app->store.folder.text;
    if (*folder) {
        list_scene_files(path_of("%s/tunings", folder).text, true, &app->panel.tunings);
        list_scene_files(path_of("%s/scenes", folder).text, true, &app->panel.scenes);
    }
}

void panel_refresh(App *app)
{
    static void (*const add_rows[TAB_COUNT])(App *) = {add_tune_rows, add_preset_rows, add_lab_rows,
                                                       add_file_rows};
    Panel *panel = &app->panel;
    if (!panel->open) {
        return;
    }
    measure(app);
    panel->list.count = 0;
    panel->list.area = panel_list_area(app_screen_size(app));
    panel->list.typed = panel->typing ? panel->typed : NULL;
    add(app, ROW_TABS, PANEL_TABS, (int)panel->tab, "", "Tune|Presets|Lab|Files")->help =
        "Left and right change the page. You can steer while the panel is open.";
    add_rows[panel->tab](app);
    list_settle(&panel->list);
}
