/* Builds the panel's rows from the state of the game. */
#include "app/screens/panel.h"
#include "sim/export/export.h"
#include "sim/modes/crowd.h"
#include "view/ui/pages.h"

static void measure(Measured *measured, const Situation *now)
{
    const World *world = session_world(now->session);
    const Tuning *own = workbench_tuning(now->workbench);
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

static Widget *add(Panel *panel, WidgetKind kind, PanelRow id, int index, const char *label,
                   const char *value)
{
    return widgets_add(&panel->widgets, kind, (int)id, index, label, value);
}

static void add_heading(Panel *panel, const char *label)
{
    add(panel, WIDGET_HEADING, PANEL_NOTHING, 0, label, "");
}

static void add_parameter(Panel *panel, const Situation *now, const Parameter *parameter)
{
    const Group *group = &now->session->scene.groups[workbench_group(now->workbench)];
    float value = parameter_get(parameter, workbench_tuning(now->workbench));
    Phrase label = parameter->audience == FOR_LINK
                       ? phrase("Weight of %s", group->chain[parameter_link(parameter)]->name)
                       : phrase("%s", parameter->label);
    Phrase shown = phrase("%s%s%s", parameter_text(parameter, value).text,
                          *parameter->unit ? " " : "", parameter->unit);
    bool slides = parameter->type == PARAMETER_NUMBER || parameter->type == PARAMETER_WHOLE;
    const WidgetKind stepper = parameter->type == PARAMETER_SWITCH ? WIDGET_SWITCH : WIDGET_CHOICE;
    Widget *row = add(panel, slides ? WIDGET_SLIDER : stepper, PANEL_PARAMETER,
                      parameter_index(parameter), label.text, shown.text);
    row->help = parameter->audience == FOR_LINK ? group->chain[parameter_link(parameter)]->help
                                                : parameter->help;
    row->key = parameter->name;
    row->typeable = slides;
    row->selected = value != 0;
    row->share = slider_share(parameter->useful, value);
    row->changed = value != parameter_get(parameter, workbench_tuning_in_file(now->workbench));
}

/* Those of the table from `first` to before `end` that the body uses. */
static void add_parameters(Panel *panel, const Situation *now, int first, int end,
                           const char *heading)
{
    const Group *group = &now->session->scene.groups[workbench_group(now->workbench)];
    for (int i = first; i < end; i++) {
        const Parameter *parameter = parameter_at(i);
        if (parameter->type == PARAMETER_LAYERS ||
            !group_uses(group, workbench_tuning(now->workbench), parameter)) {
            continue;
        }
        if (heading) {
            add_heading(panel, heading);
            heading = NULL;
        }
        add_parameter(panel, now, parameter);
    }
}

static void add_feel(Panel *panel, bool solvable)
{
    for (FeelFigure figure = 0; figure < FEEL_FIGURE_COUNT; figure++) {
        const FeelInfo *info = feel_info(figure);
        float value = panel->measured.figures[figure];
        if ((info->step > 0) == solvable && feel_applies(&panel->measured.own.body, figure)) {
            Phrase shown =
                phrase(isfinite(value) ? "%s %s" : "%s", feel_text(figure, value).text, info->unit);
            Widget *row = add(panel, solvable ? WIDGET_SLIDER : WIDGET_NUMBER, PANEL_FEEL,
                              (int)figure, info->label, shown.text);
            row->key = info->name;
            row->typeable = true;
            row->help = info->help;
            row->share = solvable ? slider_share(info->useful, value) : 0;
        }
    }
}

/* A row that does what a button does, and names that button. */
static Widget *add_action(Panel *panel, const Situation *now, Action action, const char *label,
                          const char *help)
{
    Widget *row =
        add(panel, WIDGET_ROW, PANEL_ACTION, (int)action, label,
            action == undo_action(now) ? "" : controls_action_label(now->controls, action).text);
    row->help = help;
    return row;
}

static void add_tune_rows(Panel *panel, const Situation *now)
{
    const int boost = parameter_index(parameter_named("boost_style"));
    const int size = parameter_index(parameter_named("radius"));
    const int mind = parameter_index(parameter_named("sight"));
    add_parameters(panel, now, 0, boost, NULL);
    add_heading(panel, "HOW IT FEELS, MEASURED");
    add_feel(panel, true);
    add_feel(panel, false);
    add_parameters(panel, now, boost, size, "BOOST AND BRAKE");
    add_parameters(panel, now, size, mind, "CONTACT");
    add_parameters(panel, now, mind, parameter_count(), "MIND");
    add_heading(panel, "CHANGES");
    add_action(panel, now, ACTION_REDO, "Redo", "Makes again what Undo, at the top, took back.")
        ->disabled = now->workbench->edits.done == now->workbench->edits.count;
    add(panel, WIDGET_ROW, PANEL_RESET_ALL, 0, "Reset everything", "")->help =
        "Back to this body's tuning in the scene. Yours stays in Your work, as a version.";
}

static void add_preset_cells(Panel *panel, const Situation *now)
{
    const Catalogue *presets = now->presets;
    const Document *in_use =
        workbench_preset_in_use(now->workbench, workbench_group(now->workbench));
    if (!panel->trails) {
        panel->trails = allocate(presets->count, sizeof(Trail));
        for (int i = 0; i < presets->count; i++) {
            panel->trails[i] = trail_measure(&presets->entries[i].scene.groups[0].tuning.body);
        }
    }
    for (int i = 0; i < presets->count; i++) {
        const Scene *preset = &presets->entries[i].scene;
        const bool has_key = i <= KEY_9 - KEY_1 && now->controls->last_device == DEVICE_KEYBOARD &&
                             !panel->widgets.for_fingers;
        Widget *cell = add(panel, WIDGET_CELL, PANEL_PRESET, i, preset->name,
                           has_key ? phrase("%d", i + 1).text : "");
        cell->help = preset->about;
        cell->trail = &panel->trails[i];
        cell->selected = in_use == &presets->entries[i];
        cell->columns = 3;
        cell->height = 75;
    }
}

static void add_tool_rows(Panel *panel, const Situation *now)
{
    const World *world = session_world(now->session);
    const Session *session = now->session;
    static const char *const overlays[] = {"Show the vectors", "Show more detail",
                                           "Hide the vectors"};
    bool pinned = world_has_twin(world);
    add_heading(panel, "A AGAINST B");
    add_action(panel, now, ACTION_TWIN, pinned ? "Remove the twin" : "Pin this tuning as a twin",
               "The ghost gets your stick and hits the same rocks. It keeps its tuning while you "
               "change yours.");
    add_action(panel, now, ACTION_SWAP, "Swap with the twin", "Play the other tuning.")->disabled =
        !pinned;
    add_heading(panel, "TIME");
    add_action(
        panel, now, ACTION_PAUSE, session->paused ? "Play on" : "Pause",
        "While paused, a change of tuning re-flies the last five seconds with the same input.");
    add(panel, WIDGET_ROW, PANEL_STEP_BACK, 0, "Back one second", "")->help =
        "Or drag the bar under the speed graph. Your tuning and rocks stay as they are.";
    add_action(panel, now, ACTION_STEP, "Step one tick",
               "Pauses, and then goes on a tick at a time.");
    add_action(panel, now, ACTION_SLOW, session->slow ? "Full speed" : "Slow motion",
               "Runs at a quarter of the speed.");
    add_heading(panel, "SCENE");
    add_action(panel, now, ACTION_INSPECT, "Select the next body",
               "The panel tunes it, and the overlay explains it. A click selects too.");
    add_action(panel, now, ACTION_NEXT_BODY,
               workbench_body(now->workbench) == world_played(world) ? "Play the next body"
                                                                     : "Play the selected body",
               "Its mind waits until you leave.");
    add_action(panel, now, ACTION_OVERLAY, overlays[now->stage->overlay],
               "First how it moves, and then contacts and minds too.");
    add_action(panel, now, ACTION_EDIT,
               now->workbench->editor.active ? "Stop editing" : "Edit the level",
               controls_by_touch(now->controls)
                   ? "Drag to add, move and resize. Delete takes what you last touched."
                   : "Add, move, resize and delete, with the mouse or a pad's stick.");
    if (now->controls->last_device != DEVICE_PAD) {
        add_action(panel, now, ACTION_ZOOM_IN, "Zoom in", "A closer look.");
        add_action(panel, now, ACTION_ZOOM_OUT, "Zoom out", "More of the ground.");
    }
    if (mode_is_crowd(world->scene->mode)) {
        int count = crowd_size(world);
        add(panel, WIDGET_CHOICE, PANEL_CROWD, 0, "Characters", phrase("%d", count).text)->help =
            "The field grows with the crowd.";
    }
}

static void add_file_rows(Panel *panel, const Situation *now)
{
    static const char *const targets[] = {"Export for Godot", "Export for Unity",
                                          "Export as a C header"};
    add_action(panel, now, ACTION_SAVE_TUNING, "Save this tuning",
               now->in_page
                   ? "This body's movement, to Your work and as a download."
                   : "This body's movement, to a new file. Edit that file, and the game follows.");
    add_action(panel, now, ACTION_SAVE_SCENE, "Save the scene",
               "With every tuning and rock as they are now, to a new file.");
    for (int i = 0; i < min_int(export_targets().count, LENGTH_OF(targets)); i++) {
        add(panel, WIDGET_ROW, PANEL_EXPORT, i, targets[i], "")->help =
            now->in_page ? "This movement as source code, in a zip."
                         : "This movement as source code, in a new folder.";
    }
}

void panel_refresh(Panel *panel, const Situation *now)
{
    static void (*const add_rows[TAB_COUNT])(Panel *, const Situation *) = {
        add_tune_rows, add_preset_cells, add_tool_rows, add_file_rows};
    const World *world = session_world(now->session);
    const PageLayout layout = panel_layout(now->layout.size);
    Widgets *widgets = &panel->widgets;
    measure(&panel->measured, now);
    widgets->count = 0;
    widgets->for_fingers = controls_by_touch(now->controls);
    widgets->surface = layout.card;
    widgets->typed = panel->field.active ? panel->field.text : NULL;

    Widget *tabs =
        add(panel, WIDGET_TABS, PANEL_TABS, (int)panel->tab, "", "Tune|Presets|Tools|Export");
    tabs->fixed = true;
    tabs->area = layout.tabs;
    tabs->help = "You can steer while the panel is open.";
    widgets_place(widgets, WIDGET_AREA, PANEL_CLOSE, ACTION_PANEL, layout.close)->help =
        "Close the panel.";
    Widget *undo = add(panel, WIDGET_BUTTON, PANEL_ACTION, ACTION_UNDO, "Undo", "");
    undo->fixed = true;
    undo->area = panel_undo_button(now->layout.size);
    undo->help = "Takes back the last change to a tuning or the level.";
    undo->disabled = now->workbench->edits.done == 0;
    if (workbench_body(now->workbench) != world_played(world)) {
        add(panel, WIDGET_ROW, PANEL_DESELECT, 0,
            phrase("Tune %s instead", world_body_name(world, world_played(world)).text).text, "")
            ->help = "That is the body that you play.";
    }
    add_rows[panel->tab](panel, now);
    widgets_lay_out(widgets, layout.view);
}
