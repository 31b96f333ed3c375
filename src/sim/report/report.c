#include "sim/report/report.h"

#include <string.h>

#include "sim/modes/contest.h"

/* A spreadsheet would run a name such as =1+1 as a formula. An apostrophe keeps it text. */
static void write_csv_text(Text *out, const char *name)
{
    char cell[sizeof(BodyName) + 1] = "'";
    char first = name[strspn(name, " ")];
    int guarded = first && strchr("=+-@", first);
    string_copy(cell + guarded, sizeof cell - 1, name);
    if (strpbrk(cell, ",\";")) {
        text_add_quoted(out, cell);
    } else {
        text_add(out, cell);
    }
}

void trace_write_rows(const World *world, Text *out)
{
    for (int i = 0; i < world->body_count; i++) {
        const LwBody *body = &world->bodies[i];
        if (body->absent) {
            continue;
        }
        text_printf(out, "%d,", world->state.tick);
        write_csv_text(out, world_body_name(world, i).text);
        const float columns[] = {body->position.x, body->position.y, body->velocity.x,
                                 body->velocity.y, lw_degrees(body->facing)};
        for (int column = 0; column < LENGTH_OF(columns); column++) {
            text_add(out, ",");
            text_add(out, number_text(columns[column] + 0.0f).text); /* -0 + 0 is 0 */
        }
        text_add(out, "\n");
    }
}

static const char *result_word(const Run *run)
{
    if (!run_is_over(run)) {
        return "unfinished";
    }
    return run->phase == RUN_FINISHED ? "finished" : "failed";
}

void summary_write(const World *world, Text *out)
{
    text_printf(out, "ticks: %d\nhash: %016llx\n", world->state.tick,
                (unsigned long long)world_hash(world));
    const Mode *mode = world->scene->mode;
    if (!mode_is_contest(mode)) {
        return;
    }
    const Run *run = &world->state.run;
    text_printf(out, "result: %s\n", result_word(run));
    if (mode->is_match) {
        text_printf(out, "score: %d\nscores:", run->score);
        for (int seat = 0; seat < world_seats(world); seat++) {
            text_printf(out, " %d", world->state.players[seat].score);
        }
        text_add(out, "\n");
        return;
    }
    if (mode->scoring == SCORING_POINTS) {
        text_printf(out, "score: %d\n", run->score);
    } else {
        text_printf(out, "time: %s\n",
                    time_text(world->scene->medals, seconds_in(world, run->ticks), 3).text);
    }
    text_printf(out, "medal: %s\ntuned: %s\nassisted: %s\n", medal_name(run->medal),
                run->tuned ? "yes" : "no", run->assisted ? "yes" : "no");
}
