#include "app/store/library.h"
#include "cli/commands.h"
#include "sim/tuning/feel.h"

bool command_feel(const Options *options, Problem *problem)
{
    Scene scene;
    Source source;
    if (!library_load(&scene, &source, options->launch.scene, &options->launch.overrides,
                      problem)) {
        return false;
    }
    const LwSettings *settings = &scene.groups[0].tuning.body;
    Text out = {0};
    text_printf(&out, "mover: %s\n", mover_name(settings->mover));
    for (FeelFigure figure = 0; figure < FEEL_FIGURE_COUNT; figure++) {
        float value = feel_measure(settings, figure, 1 / (float)scene.tick_rate);
        text_printf(&out, "%s: %s\n", feel_info(figure)->name, feel_text(figure, value).text);
    }
    scene_free(&scene);
    return print_and_free(&out, problem);
}
