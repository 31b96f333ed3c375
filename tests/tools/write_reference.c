/* Prints a reference page of the docs from the table that the game itself uses.
 * Usage: write_reference parameters|controls */
#include <stdio.h>
#include <string.h>

#include "input/actions.h"
#include "sim/tuning/behaviours.h"
#include "sim/tuning/feel.h"

static const char NOTICE[] = "<!-- Written by scripts/make-references. Edit %s instead. -->\n\n";

/* One value, or one for each mover that uses it. */
static void write_default(const Parameter *parameter)
{
    Text each = {0};
    ValueText last = {""};
    bool alike = true;
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        const Tuning tuning = tuning_default(mover);
        if (parameter->audience != FOR_SOME_MOVERS || parameter_moves(parameter, &tuning.body)) {
            const ValueText value = parameter_text(parameter, parameter_get(parameter, &tuning));
            alike &= each.length == 0 || strcmp(value.text, last.text) == 0;
            text_printf(&each, "%s%s", each.length > 0 ? " / " : "", value.text);
            last = value;
        }
    }
    const char *all = alike ? last.text : text_string(&each);
    printf("%s", parameter->type == PARAMETER_MOVER ? mover_name(LW_SHIP) : all);
    text_free(&each);
}

static void write_range(const Parameter *parameter)
{
    const Choices choices = parameter_choices(parameter);
    if (parameter->type == PARAMETER_LAYERS) {
        printf("some of 1 to %d", LAYER_COUNT);
    } else if (parameter->type == PARAMETER_SWITCH) {
        printf("on, off");
    } else if (choices.count > 0) {
        for (int i = 0; i < choices.count; i++) {
            printf("%s%s", i > 0 ? ", " : "", choices.names[i]);
        }
    } else {
        printf("%s to %s", parameter_text(parameter, parameter->allowed.low).text,
               parameter_text(parameter, parameter->allowed.high).text);
    }
}

static void write_users(const Parameter *parameter)
{
    static const char *const audiences[] = {
        [FOR_ALL] = "all",         [FOR_SOME_MOVERS] = "",
        [FOR_DASH] = "a dash",     [FOR_SOFT_CONTACT] = "soft contact",
        [FOR_MINDS] = "any chain", [FOR_BEHAVIOUR] = "",
        [FOR_LINK] = "any chain",  [FOR_TIMED_BOOST] = "a timed boost",
    };
    printf("%s", audiences[parameter->audience]);
    const char *separator = "";
    for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
        const LwSettings settings = lw_settings_default(mover);
        if (parameter->audience == FOR_SOME_MOVERS && parameter_moves(parameter, &settings)) {
            printf("%s%s", separator, mover_name(mover));
            separator = ", ";
        }
    }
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
    puts("| figure | ship | walker | controller | runner | vehicle | unit | meaning |");
    puts("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (FeelFigure figure = 0; figure < FEEL_FIGURE_COUNT; figure++) {
        printf("| `%s` |", feel_info(figure)->name);
        for (LwMover mover = LW_SHIP; mover < LW_MOVER_END; mover++) {
            Tuning tuning = tuning_default(mover);
            tuning.body.boost_style = LW_BOOST_DASH;
            const NumberText value =
                feel_text(figure, feel_measure(&tuning.body, figure, 1.0f / 60));
            printf(" %s |", feel_applies(&tuning.body, figure) ? value.text : "");
        }
        printf(" %s | %s |\n", feel_info(figure)->unit, feel_info(figure)->help);
    }
}

static void write_parameters(void)
{
    printf(NOTICE, "src/sim/tuning/parameter_table.c");
    puts("# Parameters\n\n"
         "Each is a key of a `[body]` section, a name for `--set` and `set`, and (but for the\n"
         "layers) a row of the tuning panel. Where defaults differ, there is one for each mover\n"
         "that uses it, in the order ship / walker / controller / runner / vehicle.\n\n"
         "## Movement\n");
    write_parameter_table(true);
    puts("\n## Minds\n");
    write_parameter_table(false);
    puts("\n## Feel\n\n"
         "These are measured by running the mover on an empty plane, here with its defaults at\n"
         "60 Hz. The panel and `leeway feel` show them for any tuning. The last three, "
         "`time_to_90`\n"
         "and `stop_distance` can also be typed, or given to `--set`.\n");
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
         "Buttons are named here as on an Xbox pad, and in the game as on the pad in your hand.\n"
         "[A browser](platforms.md#in-a-browser) keeps the function keys, and adds touch.\n\n"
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
        "\nA pad reaches the rest through the menu and the panel's Tools and Export pages.\n\n"
        "## Fixed\n\n"
        "| where | what |\n"
        "| --- | --- |\n"
        "| anywhere | 1 to 9 give the body a preset, unless the panel is open at another page than "
        "Presets. Drop a file on the window to load it. Ctrl+V "
        "pastes a challenge |\n"
        "| on the ground | Right click goes there, and holding it follows the pointer. Left click "
        "selects a body. The wheel zooms |\n"
        "| menu and panel | Arrows or the D-pad move and adjust, and Enter or A chooses. Esc or B "
        "leaves a menu |\n"
        "| a slider | A digit, Enter, a click on the value or a pad's Y types one. A right click "
        "resets it |\n"
        "| the panel or the editor | A pad's Back undoes, in place of showing the vectors |\n"
        "| editing rocks | Click to add, drag to move, drag the rim or turn the wheel to resize, "
        "right click to delete |\n"
        "| editing | Tab changes the tool. Drag to draw a wall or a box or to paint tiles, and "
        "right click to delete |\n"
        "| editing by pad | The left stick moves a cursor, and the view at its edge. A clicks and "
        "drags, LS click deletes, Y changes the tool and B is done |\n"
        "| editing by touch | One finger draws. Two move the view and zoom it |\n"
        "| a replay | Left and right, or the bar, scrub. Boost takes over from there |\n"
        "| a result | Boost goes again, the twin's key copies a challenge, and Enter or the next "
        "body's key goes on. On a pad, X is Challenge or Standard |\n\n"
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
