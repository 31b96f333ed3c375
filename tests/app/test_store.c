/* Settings, records and ghosts on a disk that cannot be trusted. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/store/store.h"
#include "platform/process.h"
#include "support/scratch.h"

typedef struct Disk {
    Scratch scratch;
    Store store;
    Text reports;
} Disk;

static void note_report(void *context, const char *message)
{
    text_printf(context, "%s\n", message);
}

static int setup(void **state)
{
    Disk *disk = allocate(1, sizeof *disk);
    disk->scratch = scratch_create();
    disk->store = (Store){path_of("%s", disk->scratch.folder), note_report, &disk->reports};
    text_clear(&disk->reports);
    *state = disk;
    return 0;
}

static int teardown(void **state)
{
    Disk *disk = *state;
    scratch_destroy(&disk->scratch);
    text_free(&disk->reports);
    free(disk);
    return 0;
}

static const char *shell(Disk *disk, const char *command)
{
    scratch_run(&disk->scratch, command);
    return disk->scratch.output.chars;
}

/* The ghost starts at x = seconds, which tells whose it is. */
static void save_time(Disk *disk, const char *scene, float seconds)
{
    Record record = {.scoring = SCORING_TIME, .best = seconds, .medal = MEDAL_SILVER};
    Pose poses[] = {{0, {seconds, 0}, 0}, {seconds, {5e6f, 2}, 90}};
    string_copy(record.scene, sizeof record.scene, scene);
    Records records = {0};
    records_offer(&records, &record);
    store_share_records(&disk->store, &records);
    store_save_ghost(&disk->store, scene, &(Ghost){poses, COUNT(poses), 0},
                     records_find(&records, scene, false)->best);
    records_free(&records);
}

static void save_everything(Disk *disk, float value)
{
    Settings settings = settings_default();
    settings.volume = value;
    Settings stored = settings_default();
    store_share_settings(&disk->store, &settings, &stored);
    save_time(disk, "slalom", value);
}

static void assert_everything_is(Disk *disk, float value)
{
    Settings settings = settings_default();
    Records records = {0};
    Ghost ghost = {0};
    text_clear(&disk->reports);
    store_load_settings(&disk->store, &settings);
    store_load_records(&disk->store, &records);
    store_load_ghost(&disk->store, "slalom", &ghost);
    assert_string_equal(disk->reports.chars, "");
    require(records.count == 1 && ghost.count == 2, "%d records, %d poses", records.count,
            ghost.count);
    assert_near(settings.volume, value, 0);
    assert_near(records.items[0].best, value, 0);
    assert_near(ghost.poses[0].position.x, value, 0);
    records_free(&records);
    ghost_free(&ghost);
}

static void what_is_saved_comes_back_and_only_a_better_run_replaces_it(void **state)
{
    Disk *disk = *state;
    disk->store.folder = path_of("%s/not yet made", disk->scratch.folder);
    save_everything(disk, 0.8f);
    save_everything(disk, 0.5f);
    save_time(disk, "slalom", 0.6f);
    assert_everything_is(disk, 0.5f);
    assert_string_equal(shell(disk, "find . -type f -exec grep -hx 'format = 1' {} + | xargs"),
                        "format = 1 format = 1 format = 1\n");
}

static void a_damaged_file_is_set_aside_each_time(void **state)
{
    Disk *disk = *state;
    shell(disk, "mkdir ghosts; echo one | tee settings.ini records.ini ghosts/slalom.ini");
    save_everything(disk, 0.5f);
    assert_contains(disk->reports.chars, "settings.ini:1: ");
    assert_contains(disk->reports.chars, "set aside as ");
    assert_everything_is(disk, 0.5f);

    shell(disk, "echo two | tee settings.ini records.ini ghosts/slalom.ini");
    save_everything(disk, 0.2f);
    assert_everything_is(disk, 0.2f);
    assert_string_equal(shell(disk, "cat *.damaged-* ghosts/*.damaged-* | xargs"),
                        "one two one two one two\n");
}

static void a_file_that_is_far_too_large_is_left_unread(void **state)
{
    Disk *disk = *state;
    scratch_write(&disk->scratch, "records.ini", "");
    assert_int_equal(truncate(disk->scratch.path, 1LL << 33), 0); /* a hole: it takes no room */
    save_everything(disk, 0.5f);
    assert_contains(disk->reports.chars, "the limit is 64 MB. The file is left as it is");
    shell(disk, "find records.ini -size +16000000 | grep .");
}

static void a_newer_file_is_left_as_it_is(void **state)
{
    Disk *disk = *state;
    static const char *const files[] = {"ghosts/slalom.ini", "records.ini", "settings.ini"};
    static const char *const sections[] = {"ghost", "records", "settings"};
    for (int i = 0; i < COUNT(files); i++) {
        char text[64];
        snprintf(text, sizeof text, "[%s]\nformat = 2\n{new syntax}\n", sections[i]);
        shell(disk, "rm -rf ./*; mkdir ghosts");
        scratch_write(&disk->scratch, files[i], text);
        text_clear(&disk->reports);
        save_everything(disk, 0.5f);
        assert_contains(disk->reports.chars, "format 2 is newer");
        assert_contains(disk->reports.chars, "left as it is");
        assert_string_equal(shell(disk, path_of("cat %s*", files[i]).text), text);
    }
}

static void settings_and_scenes_of_a_later_version_survive_this_one(void **state)
{
    Disk *disk = *state;
    scratch_write(&disk->scratch, "settings.ini",
                  "dead_zone = 0.3\nrumble = off\n[keys]\nhonk = K L\n[mouse]\nboost = Left\n");
    scratch_write(&disk->scratch, "records.ini", "format = 1\n[record regatta]\nscore = 7\n");
    Settings settings = settings_default();
    store_load_settings(&disk->store, &settings);
    assert_near(settings.dead_zone, 0.3f, 0);
    assert_contains(disk->reports.chars,
                    "settings.ini:2: this line is ignored: unknown key 'rumble'");

    save_everything(disk, 0.5f);
    save_everything(disk, 0.2f);
    assert_string_equal(shell(disk, "tail -n 8 settings.ini | xargs"),
                        "[settings] rumble = off [keys] honk = K L [mouse] boost = Left\n");
    assert_string_equal(shell(disk, "grep -c rumble settings.ini"), "1\n");
    assert_string_equal(shell(disk, "grep -A 1 regatta records.ini"),
                        "[record regatta]\nscore = 7\n");
}

/* 1.0 kept such a line as unknown, so a file may have it. */
static void music_may_be_written_as_a_switch(void **state)
{
    Disk *disk = *state;
    scratch_write(&disk->scratch, "settings.ini", "dead_zone = 0.3\nmusic = off\n");
    Settings settings = settings_default();
    store_load_settings(&disk->store, &settings);
    assert_true(settings.dead_zone == 0.3f && settings.music == 0);
    assert_string_equal(text_string(&disk->reports), "");
}

static void a_key_given_twice_is_not_guessed_at(void **state)
{
    (void)state;
    Settings settings;
    Records records = {0};
    Problem problem;
    assert_false(settings_parse(&settings, "[keys]\nup = I\nup = K\n", "s.ini", &problem));
    assert_contains(problem.text, "s.ini:3: up is set twice");
    assert_false(records_parse(&records, "format = 1\n[record a]\ntime = 1\nscore = 2\n", "r.ini",
                               &problem));
    assert_contains(problem.text, "r.ini:4: ");
}

static void a_course_with_an_odd_file_name_keeps_one_record(void **state)
{
    Disk *disk = *state;
    static const char *const names[] = {"a\xE2\x80\x8B", "b\xE2\x80\x83z", "c\n]\"", "d\xFF "};
    for (int i = 0; i < 2 * COUNT(names); i++) {
        Record record = {.scoring = SCORING_POINTS, .best = (float)(1 + i)};
        string_copy(record.scene, sizeof record.scene, record_name(names[i / 2], false).text);
        Records records = {0};
        records_offer(&records, &record);
        store_share_records(&disk->store, &records);
        records_free(&records);
    }
    assert_string_equal(disk->reports.chars, "");
    assert_string_equal(shell(disk, "grep ^score records.ini | xargs"),
                        "score = 2 score = 4 score = 6 score = 8\n");
}

static int ending_of(pid_t child)
{
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

static pid_t start_child(void)
{
    pid_t child = fork();
    require(child >= 0, "cannot fork");
    return child;
}

/* In a child: both saves must fail with this reason, and return. */
static _Noreturn void exit_after_failing_to_save(Disk *disk, const char *reason)
{
    save_everything(disk, 0.2f);
    const char *first = strstr(disk->reports.chars, reason);
    _exit(first && strstr(first + 1, reason) ? 0 : 1);
}

static void a_full_disk_keeps_the_old_files(void **state)
{
    Disk *disk = *state;
    save_everything(disk, 0.5f);
    pid_t child = start_child();
    if (child == 0) {
        process_start(&(int){0}, &(char **){NULL});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, 20});
        exit_after_failing_to_save(disk, "File too large");
    }
    assert_int_equal(ending_of(child), 0);
    assert_everything_is(disk, 0.5f);
    assert_string_equal(shell(disk, "echo *"), "ghosts records.ini settings.ini\n");
}

static void a_read_only_folder_keeps_the_old_files(void **state)
{
    Disk *disk = *state;
    const uid_t nobody = 65534;
    save_everything(disk, 0.5f);
    shell(disk, "chmod -R a+rX,a-w .");
    pid_t child = start_child();
    if (child == 0) {
        if (getuid() == 0 && setuid(nobody) != 0) { /* root can write anywhere */
            _exit(2);
        }
        exit_after_failing_to_save(disk, "Permission denied");
    }
    int ending = ending_of(child);
    shell(disk, "chmod -R u+w .");
    assert_int_equal(ending, 0);
    assert_everything_is(disk, 0.5f);
}

static void die_at_once(int number)
{
    (void)number;
    raise(SIGKILL);
}

/* The limit on a file's size picks the very byte at which the writer is killed. */
static void a_kill_during_a_save_leaves_the_old_file(void **state)
{
    Disk *disk = *state;
    save_everything(disk, 0.5f);
    for (rlim_t size = 0; size < 1000; size += 111) {
        pid_t child = start_child();
        if (child == 0) {
            signal(SIGXFSZ, die_at_once);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, size});
            save_everything(disk, 0.2f);
            _exit(0);
        }
        assert_int_equal(ending_of(child), -SIGKILL);
        assert_everything_is(disk, 0.5f);
    }
    save_everything(disk, 0.2f); /* the dead hold no lock */
    assert_everything_is(disk, 0.2f);
}

static void games_that_save_at_once_keep_each_others_records(void **state)
{
    Disk *disk = *state;
    const int each = 8;
    pid_t games[3];
    for (int game = 0; game < COUNT(games); game++) {
        games[game] = start_child();
        if (games[game] == 0) {
            for (int i = 0; i < each; i++) {
                save_time(disk, path_of("course-%d-%d", game, i).text, 1);
                sleep_seconds(0.003);
            }
            _exit(disk->reports.length > 0);
        }
    }
    for (int game = 0; game < COUNT(games); game++) {
        assert_int_equal(ending_of(games[game]), 0);
    }
    Records records = {0};
    store_load_records(&disk->store, &records);
    assert_int_equal(records.count, each * COUNT(games));
    records_free(&records);
}

static void a_game_that_is_stuck_while_saving_does_not_hang_another(void **state)
{
    Disk *disk = *state;
    FolderLock lock;
    save_everything(disk, 0.5f);
    assert_true(folder_lock(&lock, disk->scratch.folder, 0));
    save_time(disk, "slalom", 0.2f);
    folder_unlock(&lock);
    assert_contains(disk->reports.chars, "another Leeway is holding this folder");
    assert_everything_is(disk, 0.5f);
}

#define disk_test(name) cmocka_unit_test_setup_teardown(name, setup, teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        disk_test(what_is_saved_comes_back_and_only_a_better_run_replaces_it),
        disk_test(a_damaged_file_is_set_aside_each_time),
        disk_test(a_file_that_is_far_too_large_is_left_unread),
        disk_test(a_newer_file_is_left_as_it_is),
        disk_test(settings_and_scenes_of_a_later_version_survive_this_one),
        disk_test(music_may_be_written_as_a_switch),
        disk_test(a_key_given_twice_is_not_guessed_at),
        disk_test(a_course_with_an_odd_file_name_keeps_one_record),
        disk_test(a_full_disk_keeps_the_old_files),
        disk_test(a_read_only_folder_keeps_the_old_files),
        disk_test(a_kill_during_a_save_leaves_the_old_file),
        disk_test(games_that_save_at_once_keep_each_others_records),
        disk_test(a_game_that_is_stuck_while_saving_does_not_hang_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
