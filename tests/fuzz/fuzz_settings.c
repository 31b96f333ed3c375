/* Settings that are accepted must write and read back, and give sound input from every button. */
#include "fuzz/fuzz.h"

int accepted_inputs;

static void write_and_read_back(const Settings *settings)
{
    Text first = {0};
    Text second = {0};
    Settings again;
    Problem problem;
    settings_write(settings, &first);
    Text stored = decoded((const uint8_t *)first.chars, first.length);
    insist(settings_parse(&again, stored.chars, "written.ini", &problem), "%s, in:\n%s",
           problem.text, first.chars);
    settings_write(&again, &second);
    text_free(&stored);
    insist_same_text_and_free(&first, &second);
}

static void send(Controls *controls, Signal signal)
{
    controls_note(controls, &signal);
    controls_follow_stick(controls, 0, 1.0f / 60);
    controls_follow_stick(controls, 1, 1.0f / 60);
    LwInput input = controls_take_input(controls);
    insist(lw_length(input.stick) <= 1.001f && input.brake >= 0 && input.brake <= 1,
           "the stick is %g %g, and the brake %g", input.stick.x, input.stick.y, input.brake);
}

static void press_each_binding(Controls *controls, Device device)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Button button = {device, controls->bindings.codes[device][action][0]};
        if (!button.code) {
            continue;
        }
        bool in_crowd = action_info(action)->flags & CROWD_ONLY;
        Action found = bindings_action(&controls->bindings, button, in_crowd);
        insist(found == action || (in_crowd && found == ACTION_MENU), "%s does not give %s",
               button_name(button).text, action_info(action)->name);
        insist(button_label(button).text[0], "button %d has no label", button.code);
        send(controls, (Signal){.kind = SIGNAL_BUTTON, .button = button, .down = true});
        send(controls, (Signal){.kind = SIGNAL_BUTTON, .button = button});
    }
}

static void drive(const Settings *settings)
{
    Controls controls = {.bindings = settings->bindings, .dead_zone = settings->dead_zone};
    press_each_binding(&controls, DEVICE_KEYBOARD);
    press_each_binding(&controls, DEVICE_PAD);
    const float leans[] = {0, settings->dead_zone, -1, 1};
    for (int i = 0; i < AXIS_COUNT * LENGTH_OF(leans); i++) {
        send(&controls, (Signal){.kind = SIGNAL_AXIS,
                                 .axis = (PadAxis)(i % AXIS_COUNT),
                                 .value = leans[i / AXIS_COUNT]});
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Text text = decoded(bytes, size);
    Settings settings;
    Problem problem;
    if (settings_parse(&settings, text.chars, "fuzz.ini", &problem)) {
        accepted_inputs++;
        write_and_read_back(&settings);
        drive(&settings);
    } else {
        insist_names_file(&problem);
    }
    text_free(&text);
    return 0;
}
