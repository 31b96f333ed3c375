/* Each input is pasted as it is, and again with a checksum that fits, so that damage gets past that
 * to the reader of the bits. What is accepted must write and read back, and play. */
#include "base/bits.h"
#include "fuzz/fuzz.h"

enum {
    CHECK_BITS = 30,
    TICKS = 60
};

int accepted_inputs;

static void play_start_of(const char *code)
{
    Document run;
    Problem problem = {""};
    if (!document_load_challenge(&run, code, true, &problem)) {
        insist(strstr(problem.text, "cannot be opened: "), "%s", problem.text);
        return;
    }
    Timeline *timeline = timeline_create(&run.scene, (TimelineOptions){0});
    for (int tick = 0; tick < TICKS; tick++) {
        timeline_step(timeline);
    }
    insist_world_is_sound(timeline->world);
    insist(!timeline->world->state.run.tuned, "a challenge changed the tuning");
    timeline_destroy(timeline);
    scene_free(&run.scene);
}

static void paste(const char *text)
{
    Challenge challenge;
    Problem problem = {""};
    if (!challenge_read(&challenge, text, &problem)) {
        insist(problem.text[0], "a refusal gives no reason");
        return;
    }
    accepted_inputs++;
    Text first = {0};
    Text second = {0};
    Challenge again;
    challenge_write(&challenge, &first);
    insist(challenge_read(&again, first.chars, &problem), "%s, in:\n%s", problem.text, first.chars);
    challenge_write(&again, &second);
    insist_same_text_and_free(&first, &second);
    input_log_free(&again.inputs);
    input_log_free(&challenge.inputs);
    play_start_of(text);
}

/* By the format in docs/ladder.md. */
static Text resealed(const char *code, int length_to_checksum)
{
    uint32_t hash = 2166136261u;
    for (int i = 0; i < length_to_checksum; i++) {
        hash = (hash ^ (unsigned char)code[i]) * 16777619u;
    }
    Text text = {0};
    text_add_bytes(&text, code, length_to_checksum);
    bits_put(&(BitWriter){.out = &text}, (hash ^ hash >> CHECK_BITS) & ((1u << CHECK_BITS) - 1),
             CHECK_BITS);
    text_add(&text, ".end");
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Text text = decoded(bytes, size);
    paste(text_string(&text));
    const char *end = strstr(text_string(&text), ".end");
    const int length = end ? (int)(end - text.chars) - CHECK_BITS / BITS_IN_A_LETTER : 0;
    if (length > 0) {
        Text sealed = resealed(text.chars, length);
        paste(sealed.chars);
        text_free(&sealed);
    }
    text_free(&text);
    return 0;
}
