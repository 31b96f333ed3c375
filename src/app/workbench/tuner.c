/* Edits to a tuning. Each first leaves any rewind, so that it starts from the latest tuning. */
#include "app/workbench/workbench.h"

const Tuning *workbench_tuning(const Workbench *workbench)
{
    return &session_world(workbench->session)->tunings[workbench_group(workbench)];
}

const Tuning *workbench_tuning_in_file(const Workbench *workbench)
{
    return &workbench->work.piece.source_tunings[workbench_group(workbench)];
}

static void set_in_group(Workbench *workbench, int group, const Parameter *parameter, float value)
{
    Event set = event_set(group, parameter,
                          lw_clamp(value, parameter->allowed.low, parameter->allowed.high));
    edits_apply(&workbench->edits, workbench->session, &set, 1);
}

static float value_after(const Parameter *parameter, const Tuning *tuning, Intent intent)
{
    float value = parameter_get(parameter, tuning);
    const Range range = parameter->useful;
    if (intent.kind == INTENT_TYPE) {
        return intent.amount;
    }
    if (parameter_choices(parameter).count > 0 || parameter->type == PARAMETER_SWITCH) {
        float choices = range.high - range.low + 1;
        return range.low + fmodf(value - range.low + intent.amount + choices, choices);
    }
    if (intent.kind == INTENT_STEP) {
        /* A typed value may lie beyond the slider, and a step must not yank it back. */
        float stepped = lw_clamp(value + intent.amount * parameter->step, lw_min(range.low, value),
                                 lw_max(range.high, value));
        value = roundf(stepped * 1e4f) / 1e4f;
    } else {
        float grain = parameter->type == PARAMETER_WHOLE ? 1 : parameter->step / 10;
        value = number_rounded(grain * roundf(slider_value(range, intent.amount) / grain), 3);
    }
    bool would_freeze = value == 0 && parameter == parameter_named("drag") &&
                        parameter == feel_parameter(&tuning->body, FEEL_TIME_TO_90);
    return would_freeze ? lw_min(parameter->step, lw_max(tuning->body.drag, 0.001f)) : value;
}

void workbench_adjust(Workbench *workbench, const Parameter *parameter, Intent intent)
{
    session_go_live(workbench->session);
    float value = intent.kind == INTENT_RESET
                      ? parameter_get(parameter, workbench_tuning_in_file(workbench))
                      : value_after(parameter, workbench_tuning(workbench), intent);
    if (parameter->type == PARAMETER_MOVER &&
        value != parameter_get(parameter, workbench_tuning(workbench))) {
        const Tuning switched = feel_switch_mover(workbench_tuning(workbench), (LwMover)(int)value,
                                                  session_world(workbench->session)->dt);
        workbench_adopt(workbench, workbench_group(workbench), &switched, false);
    } else {
        set_in_group(workbench, workbench_group(workbench), parameter, value);
    }
}

void workbench_adjust_feel(Workbench *workbench, FeelFigure figure, Intent intent)
{
    const float dt = session_go_live(workbench->session)->dt;
    const FeelInfo *info = feel_info(figure);
    const Tuning *tuning = workbench_tuning(workbench);
    const Parameter *parameter = feel_parameter(&tuning->body, figure);
    float wanted = intent.amount;
    if (intent.kind == INTENT_RESET) {
        workbench_adjust(workbench, parameter, intent);
        return;
    }
    if (intent.kind == INTENT_SLIDE) {
        wanted = number_rounded(slider_value(info->useful, intent.amount), 2);
    } else if (intent.kind == INTENT_STEP) {
        const bool has_slider = info->step > 0;
        const float now = lw_min(feel_measure(&tuning->body, figure, dt),
                                 has_slider ? 10 * info->useful.high : 1e4f);
        wanted = lw_max(now + intent.amount * lw_max(has_slider ? info->step : 0.05f * now, dt),
                        lw_max(info->useful.low, dt));
    }
    set_in_group(workbench, workbench_group(workbench), parameter,
                 feel_solve(tuning, figure, wanted, dt));
    Problem problem;
    if (!feel_check(&tuning->body, figure, wanted, dt, &problem)) {
        messages_say(workbench->messages, "%s", problem.text);
    }
}

void workbench_adopt(Workbench *workbench, int group, const Tuning *tuning, bool feel_only)
{
    const World *world = session_go_live(workbench->session);
    EventList changes = {0};
    add_tuning_changes(&changes, group, &world->tunings[group], tuning, feel_only);
    edits_apply_list(&workbench->edits, workbench->session, &changes);
}

void workbench_choose_preset(Workbench *workbench, int index)
{
    const Document *preset = &workbench->presets->entries[index];
    workbench_adopt(workbench, workbench_group(workbench), &preset->scene.groups[0].tuning, true);
    workbench->preset = preset;
    workbench->preset_group = workbench_group(workbench);
}

static bool same_feel(const Tuning *a, const Tuning *b)
{
    bool same = a->body.mover == b->body.mover && a->body.max_speed == b->body.max_speed;
    for (int i = 0; same && i < parameter_count(); i++) {
        const Parameter *parameter = parameter_at(i);
        same = parameter_get(parameter, a) == parameter_get(parameter, b) ||
               !parameter_is_feel(parameter) || !parameter_moves(parameter, &a->body);
    }
    return same;
}

const Document *workbench_preset_in_use(const Workbench *workbench, int group)
{
    for (int i = 0; i < workbench->presets->count; i++) {
        const Document *preset = &workbench->presets->entries[i];
        if (same_feel(&session_world(workbench->session)->tunings[group],
                      &preset->scene.groups[0].tuning)) {
            return preset;
        }
    }
    return NULL;
}

const Document *workbench_base_preset(const Workbench *workbench, int group)
{
    const Tuning *tuning = &session_world(workbench->session)->tunings[group];
    if (same_feel(tuning, &workbench->work.piece.source_tunings[group])) {
        return NULL;
    }
    const Document *exact = workbench_preset_in_use(workbench, group);
    const Document *chosen = workbench->preset;
    const bool began_as_chosen = chosen && workbench->preset_group == group &&
                                 chosen->scene.groups[0].tuning.body.mover == tuning->body.mover;
    return !exact && began_as_chosen ? chosen : exact;
}

void workbench_set_glide(Workbench *workbench, int seat, const Parameter *parameter, float glide)
{
    const World *world = session_go_live(workbench->session);
    const int group = world_group_of(world, world->state.players[seat].body);
    const float value =
        feel_solve_by(parameter, &world->tunings[group], FEEL_STOP_DISTANCE, glide, world->dt);
    set_in_group(workbench, group, parameter, number_rounded(value, 2));
}

GlideStep workbench_step_drag(Workbench *workbench, int seat, int direction)
{
    const World *world = session_go_live(workbench->session);
    const int group = world_group_of(world, world->state.players[seat].body);
    const GlideStep step =
        glide_step(&workbench->glide_steps, &world->tunings[group], direction, world->dt);
    if (step.parameter) {
        set_in_group(workbench, group, step.parameter, step.after);
    } else {
        messages_say(workbench->messages,
                     direction > 0 ? "It already stops dead." : "It cannot get any floatier.");
    }
    return step;
}
