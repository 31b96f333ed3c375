/* The whole game, through SDL, played with SDL's virtual gamepads. */
#include <SDL.h>

#include "app/shell.h"
#include "platform/process.h"
#include "sim/modes/bot.h"
#include "sim/modes/match.h"
#include "sim/modes/trial.h"
#include "support/desk.h"

typedef struct Game {
    Scratch scratch;
    Launch launch;
    Shell *shell;
    App *app;
} Game;

static void launch(Game *game)
{
    Problem problem;
    game->launch = launch_default();
    game->launch.width = 96; /* it is painted without a GPU, and nobody looks */
    game->launch.height = 64;
    game->shell = shell_open(&game->launch, &problem);
    require(game->shell, "%s", problem.text);
    game->app = game->shell->app;
}

static void quit(Game *game)
{
    Problem problem;
    require(shell_close(game->shell, &problem), "%s", problem.text);
}

static int set_up(void **state)
{
    Game *game = allocate(1, sizeof *game);
    game->scratch = scratch_create();
    setenv("XDG_DATA_HOME", game->scratch.folder, 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    launch(game);
    *state = game;
    return 0;
}

static int tear_down(void **state)
{
    Game *game = *state;
    quit(game);
    scratch_destroy(&game->scratch);
    free(game);
    return 0;
}

static void run(Game *game, int frame_count)
{
    for (int i = 0; i < frame_count; i++) {
        shell_frame(game->shell, 1.0f / 60);
    }
}

static SDL_Joystick *plug_in(Game *game)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    require(pad, "no virtual pad: %s", SDL_GetError());
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    run(game, 2);
    return pad;
}

static int index_of(SDL_Joystick *pad)
{
    int index = 0;
    while (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(pad)) {
        require(++index < SDL_NumJoysticks(), "the pad is not plugged in");
    }
    return index;
}

static void unplug(SDL_Joystick *pad)
{
    int index = index_of(pad);
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(index);
}

static void set_axes(SDL_Joystick *pad, Sint16 x, Sint16 y)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
}

static void push(Game *game, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    run(game, 1);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    run(game, 1);
}

static const LwInput *input_of(const Game *game)
{
    return &app_world(game->app)->state.players[0].input;
}

static const LwBody *player_of(const Game *game)
{
    return world_player(app_world(game->app));
}

static void an_untouched_pad_does_nothing(void **state)
{
    Game *game = *state;
    plug_in(game);
    run(game, 10);
    assert_int_equal(devices_pad_count(game->shell->devices), 1);
    assert_true(lw_is_zero(input_of(game)->stick) && input_of(game)->brake == 0);
    assert_int_equal(player_of(game)->boost_ticks, 0);
    assert_int_equal(game->app->controls.last_device, DEVICE_KEYBOARD);
}

static void a_pad_steers_boosts_brakes_and_tunes(void **state)
{
    Game *game = *state;
    SDL_Joystick *pad = plug_in(game);
    set_axes(pad, SDL_JOYSTICK_AXIS_MIN, SDL_JOYSTICK_AXIS_MIN);
    run(game, 2);
    assert_vec2_near(input_of(game)->stick, -0.7071, -0.7071, 1e-4);
    set_axes(pad, (Sint16)(0.6 * SDL_JOYSTICK_AXIS_MAX), 0);
    run(game, 6); /* this little way back could at first be the stick springing */
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    run(game, 2);
    assert_vec2_near(input_of(game)->stick, 0.5, 0, 1e-3);
    assert_near(input_of(game)->brake, 0.5, 1e-3);
    assert_true(player_of(game)->boost_ticks > 0);

    const float drag = player_of(game)->settings->drag;
    push(game, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_near(player_of(game)->settings->drag, 1.19 * drag, 0.001);
    push(game, pad, SDL_CONTROLLER_BUTTON_BACK);
    push(game, pad, SDL_CONTROLLER_BUTTON_Y);
    push(game, pad, SDL_CONTROLLER_BUTTON_X);
    assert_true(game->app->stage.overlay && game->app->panel.open);
    assert_int_equal(player_of(game)->settings->mover, LW_WALKER);
    assert_int_equal(game->app->controls.last_device, DEVICE_PAD);
}

static void a_replugged_pad_works_each_time(void **state)
{
    Game *game = *state;
    for (int i = 0; i < 3; i++) {
        SDL_Joystick *pad = plug_in(game);
        SDL_Event again = {.cdevice = {.type = SDL_CONTROLLERDEVICEADDED, .which = index_of(pad)}};
        SDL_PushEvent(&again);
        set_axes(pad, SDL_JOYSTICK_AXIS_MAX, 0);
        run(game, 2);
        assert_int_equal(devices_pad_count(game->shell->devices), 1);
        assert_vec2_near(input_of(game)->stick, 1, 0, 0);
        unplug(pad);
        run(game, 1);
        assert_int_equal(devices_pad_count(game->shell->devices), 0);
        assert_true(lw_is_zero(input_of(game)->stick));
    }
}

static void two_pads_share_the_stick(void **state)
{
    Game *game = *state;
    SDL_Joystick *first = plug_in(game);
    SDL_Joystick *second = plug_in(game);
    set_axes(first, SDL_JOYSTICK_AXIS_MAX, 0);
    set_axes(second, 0, SDL_JOYSTICK_AXIS_MAX);
    run(game, 2);
    assert_vec2_near(input_of(game)->stick, 0.7071, 0.7071, 1e-4);
    unplug(first);
    run(game, 1);
    assert_vec2_near(input_of(game)->stick, 0, 1, 0);
}

static void the_users_own_mapping_is_used(void **state)
{
    Game *game = *state;
    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(plug_in(game)), guid, sizeof guid);
    memset(guid + 4, '0', 4); /* files of mappings leave out this checksum of the name */
    Phrase swapped = phrase("%s,Swapped,leftx:a1,lefty:a0,platform:%s,\n", guid, SDL_GetPlatform());
    quit(game);
    scratch_write(&game->scratch, "leeway/gamecontrollerdb.txt", swapped.text);
    launch(game);
    set_axes(plug_in(game), SDL_JOYSTICK_AXIS_MAX, 0);
    run(game, 2);
    assert_vec2_near(input_of(game)->stick, 0, 1, 0);
}

/* Heads for the middle of the next gate, as far as a stick can say so. */
static void steer_for_the_gate(Game *game, SDL_Joystick *pad)
{
    const World *world = app_world(game->app);
    const LwBody *ship = player_of(game);
    LwVec2 gate = mark_centre(trial_next_mark(world));
    LwVec2 soon = lw_add_scaled(ship->position, ship->velocity, 0.15f);
    LwVec2 ahead = lw_add(gate, lw_with_length(lw_sub(gate, ship->position), 150));
    LwVec2 stick = lw_with_length(lw_sub(ahead, soon), SDL_JOYSTICK_AXIS_MAX);
    set_axes(pad, (Sint16)stick.x, (Sint16)stick.y);
}

static void choose(Game *game, SDL_Joystick *pad, const char *label)
{
    const int row = row_labelled(game->app, label);
    for (int presses = 0; open_list(game->app)->focus != row; presses++) {
        require(presses < 100, "\"%s\" cannot be reached", label);
        const int way = button_code(DEVICE_PAD, way_to(open_list(game->app), row));
        push(game, pad, (SDL_GameControllerButton)(way - PAD_A));
    }
    push(game, pad, SDL_CONTROLLER_BUTTON_A);
}

static void from_launch_to_a_saved_record_with_only_a_pad(void **state)
{
    Game *game = *state;
    SDL_Joystick *pad = plug_in(game);
    push(game, pad, SDL_CONTROLLER_BUTTON_START);
    choose(game, pad, "Play");
    choose(game, pad, "Slalom");
    const Run *attempt = &app_world(game->app)->state.run;
    while (!run_is_over(attempt)) {
        steer_for_the_gate(game, pad);
        run(game, 2);
    }
    assert_int_equal(attempt->phase, RUN_FINISHED);
    const Run result = *attempt;
    assert_true(result.medal != MEDAL_NONE && game->app->profile.new_record);

    run(game, 90);
    push(game, pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(attempt->phase, RUN_COUNTDOWN);
    assert_true(game->app->profile.best_ghost.count > 0);

    quit(game);
    launch(game);
    pad = plug_in(game);
    push(game, pad, SDL_CONTROLLER_BUTTON_START);
    choose(game, pad, "Play");
    const Widget *row = &open_list(game->app)->items[row_labelled(game->app, "Slalom")];
    assert_int_equal(row->medal, result.medal);
    choose(game, pad, "Slalom");
    assert_near(game->app->profile.best.best, result.ticks / 60.0, 1e-3);
    assert_true(game->app->profile.best_ghost.count > 0);
}

/* Only a lower bound on the time, so a slow machine cannot fail it. */
static void frames_are_capped_with_no_vsync(void **state)
{
    Game *game = *state;
    const int count = 30;
    const double start = clock_seconds();
    for (int i = 0; i < count; i++) {
        assert_true(shell_paced_frame(game->shell));
    }
    assert_at_least(clock_seconds() - start,
                    0.9 * count * window_refresh_interval(game->shell->window));
}

static void a_paused_game_stops_drawing(void **state)
{
    Game *game = *state;
    SDL_Joystick *pad = plug_in(game);
    push(game, pad, SDL_CONTROLLER_BUTTON_START);
    run(game, 120);
    for (int i = 0; i < 20; i++) {
        set_axes(pad, (Sint16)(100 * i), 0); /* a resting stick trembles */
        assert_false(shell_frame(game->shell, 1.0f / 60));
    }
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_PRESSED);
    assert_true(shell_frame(game->shell, 1.0f / 60));
}

static void assert_names_right_shoulder(Game *game, Uint16 vendor, Uint16 product, const char *name)
{
    SDL_VirtualJoystickDesc model = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                     .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                     .naxes = SDL_CONTROLLER_AXIS_MAX,
                                     .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                     .vendor_id = vendor,
                                     .product_id = product};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&model));
    run(game, 6);
    push(game, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    assert_string_equal(controls_action_label(&game->app->controls, ACTION_DRAG_UP).text, name);
    unplug(pad);
}

static void buttons_are_named_as_on_the_pad_in_hand(void **state)
{
    assert_names_right_shoulder(*state, 0x054C, 0x0CE6, "R1");
    assert_names_right_shoulder(*state, 0x057E, 0x2009, "R");
    assert_names_right_shoulder(*state, 0x045E, 0x02EA, "RB");
}

#define game_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static int count_rumble(void *count, Uint16 low, Uint16 high)
{
    *(int *)count += low > 0 || high > 0;
    return 0;
}

/* Moves a pad as a bot would its player. */
static void play_pad(SDL_Joystick *pad, Bot *bot, const World *world, int seat, bool may_press)
{
    const LwInput input = bot_play(bot, world, seat, SKILL_HARD);
    const int shift =
        bot->gear == NO_GEAR || !may_press ? 0 : bot->gear - world->state.players[seat].gear;
    set_axes(pad, (Sint16)(32767 * input.stick.x), (Sint16)(32767 * input.stick.y));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, input.boost);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, shift < 0);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, shift > 0);
}

static void four_pads_take_seats_and_play_a_match(void **state)
{
    Game *game = *state;
    SDL_Joystick *pads[MOST_PLAYERS];
    Bot bots[MOST_PLAYERS];
    int rumbles[MOST_PLAYERS] = {0};
    app_open_menu(game->app, MENU_TOGETHER);
    for (int seat = 0; seat < MOST_PLAYERS; seat++) {
        const SDL_VirtualJoystickDesc kind = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .naxes = SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                                              .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                              .userdata = &rumbles[seat],
                                              .Rumble = count_rumble};
        pads[seat] = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&kind));
        bots[seat] = (Bot){.random = lw_random_seeded(1, seat)};
        run(game, 6);
        push(game, pads[seat], SDL_CONTROLLER_BUTTON_A);
    }
    run(game, 6);
    push(game, pads[3], SDL_CONTROLLER_BUTTON_A);
    const World *world = app_world(game->app);
    assert_true(world->scene->mode == &SUMO_MODE &&
                seats_people(&game->app->seats) == MOST_PLAYERS);
    push(game, pads[2], SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_memory_equal(rumbles, ((int[]){0, 0, 1, 0}), sizeof rumbles);

    for (int frame = 0; !run_is_over(&world->state.run); frame++) {
        for (int seat = 0; seat < MOST_PLAYERS; seat++) {
            play_pad(pads[seat], &bots[seat], world, seat, frame % 2 == 0);
        }
        if (frame % 60 == 0) {
            run(game, 1);
        } else {
            shell_take_input(game->shell); /* painting every frame would be slow */
            app_update(game->app, 1.0f / 60);
        }
    }
    assert_int_equal(world->state.players[world->state.run.winner].score, ROUNDS_TO_WIN);
    for (int seat = 0; seat < MOST_PLAYERS; seat++) {
        assert_at_least(rumbles[seat], 5);
        unplug(pads[seat]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(an_untouched_pad_does_nothing),
        game_test(four_pads_take_seats_and_play_a_match),
        game_test(a_pad_steers_boosts_brakes_and_tunes),
        game_test(a_replugged_pad_works_each_time),
        game_test(two_pads_share_the_stick),
        game_test(the_users_own_mapping_is_used),
        game_test(from_launch_to_a_saved_record_with_only_a_pad),
        game_test(frames_are_capped_with_no_vsync),
        game_test(a_paused_game_stops_drawing),
        game_test(buttons_are_named_as_on_the_pad_in_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
