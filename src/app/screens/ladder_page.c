#include "app/screens/ladder_page.h"

#include "sim/modes/contest.h"

enum {
    PASTE_CELL = GAMES_OF_THE_DAY /* the courses come after it */
};

static Cell cell_of(const Situation *now, const Document *rung)
{
    const Scene *scene = &rung->scene;
    const Record *best =
        records_find(&now->profile->records, bundled_record_name(&rung->source).text, false);
    Cell cell = {.scene = scene, .about = scene->about, .medal = best ? best->medal : MEDAL_NONE};
    string_copy(cell.title, sizeof cell.title, scene->name);
    if (best) {
        const bool timed = scene->mode->scoring == SCORING_TIME;
        string_copy(cell.best, sizeof cell.best,
                    timed ? time_text(scene->medals, best->best, 2).text
                          : number_fixed(best->best, 0).text);
    }
    return cell;
}

static void add_games_of_the_day(Grid *grid, const Situation *now)
{
    for (int i = 0; i < GAMES_OF_THE_DAY; i++) {
        grid->cells[grid->count++] = cell_of(now, &now->ladder->rungs[i]);
    }
    const Streak *streak = &now->profile->streak;
    const int days = streak_length(streak, now->time);
    Phrase heading = phrase("TODAY, %s", day_text(now->ladder->day).text);
    if (streak->longest > 0) {
        heading = phrase("%s   ·   STREAK %d, LONGEST %d", heading.text, days, streak->longest);
    }
    Cell *daily = &grid->cells[0];
    string_copy(daily->heading, sizeof daily->heading, heading.text);
    string_copy(daily->title, sizeof daily->title, "Daily course");
    grid->cells[grid->count++] = (Cell){.title = "Paste a challenge",
                                        .about = "Race a friend's run from its code. To make your "
                                                 "own, finish a course and choose Challenge."};
}

void ladder_page_refresh(Grid *grid, const Situation *now)
{
    static const char *const chapters[THEME_COUNT] = {
        "COURSES", "SHALLOWS   ·   the ship", "FOUNDRY   ·   the car", "GLACIER   ·   the runner",
        "HIVE   ·   the horde"};
    const Ladder *ladder = now->ladder;
    grid->count = 0;
    add_games_of_the_day(grid, now);
    for (int i = GAMES_OF_THE_DAY; i < ladder->count; i++) {
        const Theme theme = ladder->rungs[i].scene.theme;
        Cell *cell = &grid->cells[grid->count++];
        *cell = cell_of(now, &ladder->rungs[i]);
        if (i == GAMES_OF_THE_DAY || theme != ladder->rungs[i - 1].scene.theme) {
            string_copy(cell->heading, sizeof cell->heading, chapters[theme]);
        }
    }
    grid_lay_out(grid, now->layout.size);
}

void ladder_page_open(Grid *grid, const Situation *now)
{
    const int rung = ladder_find(now->ladder, &now->session->source);
    *grid = (Grid){0};
    ladder_page_refresh(grid, now);
    for (int i = grid->count - 1; i > PASTE_CELL; i--) {
        grid->focus = grid->cells[i].medal == MEDAL_NONE ? i : grid->focus;
    }
    if (rung >= 0) {
        grid->focus = rung < PASTE_CELL ? rung : rung + 1;
    }
    grid_show_focus(grid);
}

Request ladder_page_choice(const Grid *grid)
{
    const RequestKind kind =
        grid->focus == PASTE_CELL ? REQUEST_PASTE_CHALLENGE : REQUEST_OPEN_RUNG;
    return (Request){
        .kind = kind, .index = grid->focus - (grid->focus > PASTE_CELL), .cue = CUE_ACCEPT};
}
