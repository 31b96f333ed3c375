#include "sim/replay/challenge.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "sim/modes/contest.h"
#include "sim/progress/records.h"

static const char OPENING[] = "leeway.";
static const char CLOSING[] = ".end";
static const char DIGITS[] = "0123456789";
static const char NAME_LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789-";
static const char CUT[] = "it is cut short. Ask for it again, and copy all of it.";
static const char DAMAGED[] = "it is damaged. Ask for it again.";

enum {
    ANY_RESULT = -1,    /* the claimed result of a version 1 code, which stores none */
    GROUP_LETTERS = 60, /* chat apps stop a link at some 300 unbroken letters and digits */
    CHECK_BITS = 30,
    CHECK_LETTERS = CHECK_BITS / BITS_IN_A_LETTER,
    KEY_STEP = STICK_BEARINGS / 8 /* bearings between adjacent keyboard directions */
};

/* Flags for what changed in a frame. Common changes get low values, which encode in fewer bits. */
enum {
    CHANGED_BEARING = 1,
    CHANGED_GEAR = 2,
    CHANGED_PUSH = 4,
    PRESSED_BOOST = 8,
    CHANGED_BRAKE = 16
};

/* FNV-1a, XOR-folded to CHECK_BITS bits. */
static uint32_t checksum(const char *text, int length)
{
    uint32_t hash = 2166136261u;
    for (int i = 0; i < length; i++) {
        hash = (hash ^ (unsigned char)text[i]) * 16777619u;
    }
    return (hash ^ hash >> CHECK_BITS) & ((1u << CHECK_BITS) - 1);
}

/* Writes a turn in zigzag encoding: steps of 1, -1, 2, -2... become 0, 1, 2, 3... */
static void put_turn(BitWriter *bits, int turn)
{
    const bool by_keys = turn % KEY_STEP == 0;
    const int steps = by_keys ? turn / KEY_STEP : turn;
    bits_put(bits, by_keys, 1);
    bits_put_number(bits, 2 * (abs(steps) - 1) + (steps < 0));
}

static int take_turn(BitReader *bits)
{
    const int step = bits_take(bits, 1) ? KEY_STEP : 1;
    const int number = bits_take_number(bits, STICK_BEARINGS);
    return step * (number / 2 + 1) * (number % 2 == 1 ? -1 : 1);
}

/* A released stick keeps its bearing in `last`, since the next push often has the same bearing. */
static void put_frame(BitWriter *bits, InputFrame *last, InputFrame frame)
{
    const int half = STICK_BEARINGS / 2;
    frame.bearing = frame.push > 0 ? frame.bearing : last->bearing;
    const int changes = CHANGED_BEARING * (frame.bearing != last->bearing) +
                        CHANGED_GEAR * (frame.gear != last->gear) +
                        CHANGED_PUSH * (frame.push != last->push) + PRESSED_BOOST * frame.boost +
                        CHANGED_BRAKE * (frame.brake != last->brake);
    bits_put_number(bits, frame.tick - last->tick - 1);
    bits_put_number(bits, changes ^ CHANGED_BEARING);
    if (changes & CHANGED_BEARING) {
        put_turn(bits, (frame.bearing - last->bearing + 3 * half) % STICK_BEARINGS - half);
    }
    if (changes & CHANGED_GEAR) {
        bits_put_number(bits, frame.gear - NO_GEAR);
    }
    if (changes & CHANGED_PUSH) {
        bits_put_number(bits, STICK_PUSHES - frame.push);
    }
    if (changes & CHANGED_BRAKE) {
        bits_put_number(bits, frame.brake);
    }
    *last = frame;
}

static InputFrame take_frame(BitReader *bits, InputFrame *last)
{
    last->tick += bits_take_number(bits, MOST_TICKS - last->tick - 1) + 1;
    const int changes = bits_take_number(bits, 2 * CHANGED_BRAKE - 1) ^ CHANGED_BEARING;
    if (changes & CHANGED_BEARING) {
        last->bearing = (int)((unsigned)(last->bearing + take_turn(bits)) % STICK_BEARINGS);
    }
    if (changes & CHANGED_GEAR) {
        last->gear = bits_take_number(bits, MOST_GEARS) + NO_GEAR;
    }
    if (changes & CHANGED_PUSH) {
        last->push = STICK_PUSHES - bits_take_number(bits, STICK_PUSHES);
    }
    if (changes & CHANGED_BRAKE) {
        last->brake = bits_take_number(bits, BRAKE_NOTCHES);
    }
    InputFrame frame = *last;
    frame.boost = changes & PRESSED_BOOST;
    frame.bearing = frame.push > 0 ? frame.bearing : 0;
    return frame;
}

static const InputFrame BEFORE_THE_RUN = {.tick = -1, .gear = NO_GEAR};

void challenge_write(const Challenge *challenge, Text *out)
{
    Text code = {0};
    text_printf(&code, "%s%d.%s.", OPENING, CHALLENGE_VERSION, challenge->course);
    const int data = code.length;
    BitWriter bits = {.out = &code};
    bits_put(&bits, challenge->layout, 32);
    bits_put_number(&bits, challenge->result);
    bits_put_number(&bits, challenge->inputs.count);
    InputFrame last = BEFORE_THE_RUN;
    for (int i = 0; i < challenge->inputs.count; i++) {
        put_frame(&bits, &last, challenge->inputs.frames[i]);
    }
    bits_finish(&bits);
    bits_put(&bits, checksum(code.chars, code.length), CHECK_BITS);
    text_add_bytes(out, code.chars, data);
    for (int at = data; at < code.length; at += GROUP_LETTERS) {
        text_printf(out, "%s%.*s", at > data ? "=" : "", GROUP_LETTERS, code.chars + at);
    }
    text_free(&code);
    text_add(out, CLOSING);
}

/* Finds a code's start. Accepts "Leeway." from a phone, but not a version such as "leeway.1.1". */
static char *find_code(char *text)
{
    const char *after_first = OPENING + 1;
    for (char *at = text; *at; at++) {
        if ((*at != 'l' && *at != 'L') || strncmp(at + 1, after_first, strlen(after_first)) != 0) {
            continue;
        }
        const char *version = at + strlen(OPENING);
        const size_t digits = strspn(version, DIGITS);
        if (digits > 0 && version[digits] == '.' && strspn(version + digits + 1, DIGITS) == 0) {
            *at = OPENING[0];
            return at;
        }
    }
    return NULL;
}

/* Strips a code's "=" separators, and the spaces, line breaks and ">" that mail adds, plain or
 * percent-encoded. A code is all ASCII, so other bytes, such as a soft hyphen's, are dropped. */
static Text unwrapped(const char *code)
{
    static const char *const escapes[] = {"%20", "%0A", "%0D", "%3D", "%3E"};
    Text text = {0};
    for (; *code; code++) {
        if (*code == '%' && find_name(NAMES_OF(escapes), phrase("%.3s", code).text) >= 0) {
            code += 2;
        } else if (*code == '%' && same_word(phrase("%.3s", code).text, "%2B")) {
            text_add(&text, "+");
            code += 2;
        } else if ((unsigned char)*code <= '~' && !strchr(" \t\r\n>=", *code)) {
            text_add_bytes(&text, code, 1);
        }
    }
    return text;
}

bool holds_challenge(const char *text)
{
    Text plain = unwrapped(text);
    const bool holds = plain.length > 0 && find_code(plain.chars);
    text_free(&plain);
    return holds;
}

static bool read_data(Challenge *challenge, const char *data, int length)
{
    BitReader bits = {.letters = data, .letter_count = length};
    challenge->layout = bits_take(&bits, 32);
    challenge->result = challenge->version > 1 ? bits_take_number(&bits, INT32_MAX) : 0;
    const int count = bits_take_number(&bits, length * BITS_IN_A_LETTER);
    InputFrame last = BEFORE_THE_RUN;
    for (int i = 0; i < count && !bits.failed; i++) {
        input_log_add(&challenge->inputs, take_frame(&bits, &last));
    }
    return bits_are_used_up(&bits);
}

static bool read_code(Challenge *challenge, const char *code, Problem *problem)
{
    char *name = NULL;
    const long version = strtol(code + strlen(OPENING), &name, 10);
    if (version > CHALLENGE_VERSION) {
        return fail_with(problem, "a later version of Leeway made it.");
    }
    challenge->version = (int)version;
    const int name_length = (int)strspn(++name, NAME_LETTERS);
    const char *data = name + name_length + (name[name_length] == '.');
    const char *end = data + strspn(data, BIT_LETTERS);
    if (end - code + strlen(CLOSING) > LONGEST_CHALLENGE) {
        return fail_with(problem, "it is too long to be a run.");
    }
    if (strncmp(end, CLOSING, strlen(CLOSING)) != 0) {
        return fail_with(problem, "%s", strstr(code, CLOSING) ? DAMAGED : CUT);
    }
    if (end - data < CHECK_LETTERS || name_length >= NAME_SIZE) {
        return fail_with(problem, "%s", DAMAGED);
    }
    const char *check = end - CHECK_LETTERS;
    BitReader sum = {.letters = check, .letter_count = CHECK_LETTERS};
    memcpy(challenge->course, name, name_length);
    return (bits_take(&sum, CHECK_BITS) == checksum(code, (int)(check - code)) &&
            read_data(challenge, data, (int)(check - data))) ||
           fail_with(problem, "%s", DAMAGED);
}

/* Text before a code can look like one, so try several. `problem` gets the first failure. */
static bool read_first_valid(Challenge *challenge, char *code, Problem *problem)
{
    const int most_tries = 8;
    Problem later;
    for (int i = 0; i < most_tries && code; i++, code = find_code(code + 1)) {
        if (read_code(challenge, code, i == 0 ? problem : &later)) {
            return true;
        }
        input_log_free(&challenge->inputs);
        *challenge = (Challenge){0};
    }
    return false;
}

bool challenge_read(Challenge *challenge, const char *text, Problem *problem)
{
    *challenge = (Challenge){0};
    Text plain = unwrapped(text);
    char *code = plain.length > 0 ? find_code(plain.chars) : NULL;
    const bool ok =
        code ? read_first_valid(challenge, code, problem)
             : fail_with(problem,
                         "there is no code in what was pasted. Copy one first; it starts with %s",
                         OPENING);
    text_free(&plain);
    return ok;
}

bool challenge_fill(const Challenge *challenge, Scene *scene, Problem *problem)
{
    if (!mode_is_contest(scene->mode) || scene->has_input) {
        return fail_with(problem, "%s is not played for a medal.", challenge->course);
    }
    if (course_hash(scene) != challenge->layout ||
        !input_log_to_events(&challenge->inputs, scene, &scene->events)) {
        return fail_with(problem, "it was made on another version of %s.", scene->name);
    }
    scene->has_input = true;
    scene->claimed_result = challenge->result > 0 ? challenge->result : ANY_RESULT;
    scene->rules = challenge->version > 1 ? SCENE_FORMAT : FORMAT_OF_1_1;
    return true;
}

bool challenge_check_result(const World *world, Problem *problem)
{
    const Scene *scene = world->scene;
    const int claimed = scene->claimed_result;
    if (claimed == 0 || claimed == run_outcome(world)) {
        return true;
    }
    if (claimed == ANY_RESULT) {
        return run_outcome(world) > 0 ||
               fail_with(problem, "The run in this challenge does not reach the finish");
    }
    const Phrase words =
        scene->mode->scoring == SCORING_TIME
            ? phrase("a time of %s s", time_text(scene->medals, seconds_in(world, claimed), 2).text)
            : phrase("a score of %d", claimed);
    return fail_with(problem,
                     "This challenge was made with %s, but its run no longer comes out that way",
                     words.text);
}
