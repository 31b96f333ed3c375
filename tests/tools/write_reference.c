/* Prints a reference page of the docs from the table that the game itself uses.
 * Usage: write_reference parameters|controls */
#include <stdio.h>
#include <string.h>

#include "input/actions.h"
#include "sim/tuning/behaviours.h"
#include "sim/tuning/feel.h"

static const char NOTICE[] = "<!-- Written by scripts/make-references. Edit %s instead. -->\n\n";

static void write_default(const Parameter *parameter)
{
    float values[LW_CONTROLLER + 1];
    bool alike = true;
    for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
        Tuning tuning = tuning_default(mover);
        values[mover] = parameter_get(parameter, &tuning);
        alike &= values[mover] == values[LW_SHIP];
    }
    if (parameter->audience == FOR_WALKER) {
        printf("%s", parameter_text(parameter, values[LW_WALKER]).text);
    } else if (parameter->audience != FOR_ALL) {
        printf("%s", parameter_text(parameter, values[LW_CONTROLLER]).text);
    } else if (alike || parameter->type == PARAMETER_MOVER) {
        printf("%s", parameter_text(parameter, values[LW_SHIP]).text);
    } else {
        for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
            printf("%s%s", mover == LW_SHIP ? "" : " / ",
                   parameter_text(parameter, values[mover]).text);
        }
    }
}

static void write_range(const Parameter *parameter)
{
    if (parameter->type == PARAMETER_LAYERS) {
        printf("some of 1 to %d", LAYER_COUNT);
    } else if (parameter->type == PARAMETER_SWITCH) {
        printf("on, off");
    } else if (parameter->type != PARAMETER_MOVER) {
        printf("%s to %s", parameter_text(parameter, parameter->allowed.low).text,
               parameter_text(parameter, parameter->allowed.high).text);
    }
}

static void write_users(const Parameter *parameter)
{
    static const char *const audiences[] = {
        [FOR_ALL] = "all",
        [FOR_WALKER] = "walker",
        [FOR_CONTROLLER] = "controller",
        [FOR_SOFT_CONTACT] = "soft contact",
        [FOR_MINDS] = "any chain",
        [FOR_BEHAVIOUR] = "",
        [FOR_LINK] = "any chain",
    };
    printf("%s", audiences[parameter->audience]);
    const char *separator = "";
    for (int i = 0; i < behaviour_names().count && parameter->audience == FOR_BEHAVIOUR; i++) {
        if (behaviour_uses(behaviour_at(i), parameter)) {
            printf("%s`%s`", separator, behaviour_at(i)->name);
            separator = ", ";
        }
    }
}

static void write_parameter_table(bool movement)
{
    puts("| name | default | range | unit | used by | meaning |");
    puts("| --- | --- | --- | --- | --- | --- |");
    for (int i = 0; i < parameter_count(); i++) {
        const Parameter *parameter = parameter_at(i);
        if (parameter_is_movement(parameter) == movement) {
            printf("| `%s` | ", parameter->name);
            write_default(parameter);
            printf(" | ");
            write_range(parameter);
            printf(" | %s | ", parameter->unit);
            write_users(parameter);
            printf(" | %s |\n", parameter->help);
        }
    }
}

static void write_feel_table(void)
{
    puts("| figure | ship | walker | controller | unit | meaning |");
    puts("| --- | --- | --- | --- | --- | --- |");
    for (FeelFigure figure = 0; figure < FEEL_FIGURE_COUNT; figure++) {
        printf("| `%s` |", feel_info(figure)->name);
        for (LwMover mover = LW_SHIP; mover <= LW_CONTROLLER; mover++) {
            Tuning tuning = tuning_default(mover);
            printf(" %s |", feel_text(figure, feel_measure(&tuning.body, figure, 1.0f / 60)).text);
        }
        printf(" %s | %s |\n", feel_info(figure)->unit, feel_info(figure)->help);
    }
}

static void write_parameters(void)
{
    printf(NOTICE, "src/sim/tuning/parameter_table.c");
    puts("# Parameters\n\n"
         "Each is a key of a `[body]` section, a name for `--set` and `set`, and (but for the\n"
         "layers) a row of the tuning panel. Three defaults are for ship / walker / controller.\n\n"
         "## Movement\n");
    write_parameter_table(true);
    puts("\n## Minds\n");
    write_parameter_table(false);
    puts("\n## Feel\n\n"
         "These are measured by running the mover on an empty plane, here with its defaults at\n"
         "60 Hz. The panel and `leeway feel` show them for any tuning.\n");
    write_feel_table();
}

static void write_buttons(const Bindings *bindings, Device device, Action action)
{
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        Button button = {device, bindings->codes[device][action][slot]};
        if (button.code) {
            printf("%s%s", slot > 0 ? ", " : " ", button_label(button).text);
        }
    }
    printf(" |");
}

static void write_controls(void)
{
    printf(NOTICE, "src/input/actions.c");
    puts("# Controls\n\n"
         "Keys are bound by position. They are named here as on a US keyboard, and in the game as\n"
         "on yours. The left stick always moves, and every pad that is plugged in works at once.\n"
         "Settings, in the menu, rebinds all of these. LS and RS are the left and right sticks.\n"
         "Buttons are named here as on an Xbox pad, and in the game as on the pad in your hand.\n\n"
         "| action | keyboard | gamepad | name in `settings.ini` |\n"
         "| --- | --- | --- | --- |");
    const Bindings bindings = bindings_default();
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const ActionInfo *info = action_info(action);
        printf("| %s%s |", info->title, info->flags & CROWD_ONLY ? " (crowd only)" : "");
        write_buttons(&bindings, DEVICE_KEYBOARD, action);
        write_buttons(&bindings, DEVICE_PAD, action);
        printf(" `%s` |\n", info->name);
    }
    puts(
        "\nA pad reaches the rest through the menu and the panel's Lab and Files pages.\n\n"
        "## Fixed\n\n"
        "| where | what |\n"
        "| --- | --- |\n"
        "| anywhere | 1 to 9 give the body a preset. Drop a file on the window to load it |\n"
        "| on the ground | Right click goes there, and holding it follows the pointer. Left click "
        "selects a body. The wheel zooms |\n"
        "| menu and panel | Arrows or the D-pad move and adjust, and Enter or A chooses. Esc or B "
        "leaves a menu |\n"
        "| a slider | Enter, or a click on the value, types one. A right click resets it |\n"
        "| editing rocks | Click to add, drag to move, drag the rim or turn the wheel to resize, "
        "right click to delete |\n"
        "| a replay | Left and right, or the bar, scrub. Boost takes over from there |\n\n"
        "## Gamepads\n\n"
        "A released stick that springs past its centre is ignored. In a menu, a slanted push acts\n"
        "on its stronger axis. A pad that a tool such as Steam Input shows twice acts as one.\n\n"
        "## A pad that is not recognised\n\n"
        "Put its SDL mapping in `gamecontrollerdb.txt` in the [data folder](saved-data.md), or in\n"
        "the environment variable `SDL_GAMECONTROLLERCONFIG`.");
}

int main(int count, char **arguments)
{
    if (count == 2 && strcmp(arguments[1], "parameters") == 0) {
        write_parameters();
    } else if (count == 2 && strcmp(arguments[1], "controls") == 0) {
        write_controls();
    } else {
        fputs("Usage: write_reference parameters|controls\n", stderr);
        return 2;
    }
    return 0;
}
