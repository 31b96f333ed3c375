/* What real sticks and real drivers do, and virtual ones do not. */
#include "support/desk.h"

static const char WALKER[] = "[body w]\nmover = walker\ndrag = 0.45\nnudge = 4\n";

static void lean(Desk *desk, int pad, LwVec2 stick)
{
    tilt(desk, pad, AXIS_LEFT_X, stick.x);
    tilt(desk, pad, AXIS_LEFT_Y, stick.y);
}

/* Lets go of a push, which springs back to half of it on the other side for 40 ms. */
static void snap(Desk *desk, LwVec2 push, int frame_rate)
{
    for (int frame = 1; frame <= frame_rate / 2; frame++) {
        const float time = (float)frame / (float)frame_rate;
        const float share = time < 0.012f ? 1 - time / 0.012f : (time <= 0.052f ? -0.5f : 0);
        lean(desk, 0, lw_scale(push, share));
        app_update(desk->app, 1 / (float)frame_rate);
    }
}

static void a_springing_stick_turns_no_body_and_moves_no_menu(void **state)
{
    (void)state;
    const LwVec2 pushes[] = {{1, 0}, {0, 1}, {-0.7f, 0.7f}, {1, 1}, {0, 0.6f}};
    const int rates[] = {30, 60, 144, 240};
    for (int i = 0; i < COUNT(pushes) * COUNT(rates); i++) {
        const LwVec2 push = pushes[i % COUNT(pushes)];
        Desk *desk = desk_open(WALKER);
        lean(desk, 0, push);
        frames(desk, 30);
        snap(desk, push, rates[i / COUNT(pushes)]);
        assert_at_least(lw_dot(player_at(desk)->facing, lw_unit(push)), 0.999);
        tap(desk, "Esc");
        lean(desk, 0, push);
        frames(desk, 3);
        const int focus = desk->app->menu.widgets.focus;
        snap(desk, lw_scale(push, 1.15f), rates[i / COUNT(pushes)]);
        assert_int_equal(desk->app->menu.widgets.focus, focus);
        desk_close(desk);
    }
}

static void a_real_reversal_is_prompt(void **state)
{
    (void)state;
    const float reversals[][2] = {{-1, 1}, {-0.7f, 1}, {-0.4f, 6}}; /* and the frames it may take */
    for (int i = 0; i < COUNT(reversals); i++) {
        Desk *desk = desk_open(WALKER);
        lean(desk, 0, lw_vec2(1, 0));
        frames(desk, 30);
        lean(desk, 0, lw_vec2(reversals[i][0], 0));
        frames(desk, (int)reversals[i][1]);
        assert_at_most(world_at(desk)->state.players[0].input.stick.x, -0.2);
        desk_close(desk);
    }
}

static void a_slanted_push_acts_on_its_stronger_axis_alone(void **state)
{
    (void)state;
    Desk *desk = desk_open(WALKER);
    tap(desk, "Esc");
    choose_row(desk, "Settings");
    const Settings before = desk->app->profile.settings;
    const LwVec2 slants[] = {{0.65f, 0.75f}, {0.75f, 0.65f}, {0, 0}, {-0.6f, 0.8f}, {0, 0}};
    for (int i = 0; i < COUNT(slants); i++) {
        lean(desk, 0, slants[i]);
        frames(desk, 8);
    }
    assert_int_equal(desk->app->menu.widgets.focus, 2);
    assert_memory_equal(&desk->app->profile.settings, &before, sizeof before);
    desk_close(desk);
}

static void set_button(Desk *desk, int pad, PadButton code, bool down)
{
    const PadStyle style = pad == 1 ? STYLE_PLAYSTATION : STYLE_XBOX;
    app_signal(desk->app, &(Signal){.kind = SIGNAL_BUTTON,
                                    .button = {DEVICE_PAD, code},
                                    .down = down,
                                    .pad = pad,
                                    .style = style});
}

static void one_pad_shown_as_two_acts_as_one(void **state)
{
    (void)state;
    for (int overlapping = 0; overlapping < 2; overlapping++) {
        Desk *desk = desk_open(WALKER);
        for (int press = 0; press < 4; press++) {
            set_button(desk, press % 2, PAD_START, true);
            set_button(desk, press % 2, PAD_START, overlapping);
            app_update(desk->app, 0.008f);
            set_button(desk, 1 - press % 2, PAD_START, true);
            frames(desk, 4);
            set_button(desk, 0, PAD_START, false);
            set_button(desk, 1, PAD_START, false);
            frames(desk, 4);
            assert_int_equal(desk->app->menu.page, press % 2 == 0 ? MENU_PAUSE : MENU_CLOSED);
            assert_string_equal(controls_action_label(&desk->app->controls, ACTION_MENU).text,
                                "Options");
        }
        lean(desk, 0, lw_vec2(0.6f, 0));
        lean(desk, 1, lw_vec2(0.6f, 0));
        frames(desk, 2);
        assert_vec2_near(world_at(desk)->state.players[0].input.stick, 0.5, 0, 1e-5);
        desk_close(desk);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_springing_stick_turns_no_body_and_moves_no_menu),
        cmocka_unit_test(a_real_reversal_is_prompt),
        cmocka_unit_test(a_slanted_push_acts_on_its_stronger_axis_alone),
        cmocka_unit_test(one_pad_shown_as_two_acts_as_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
