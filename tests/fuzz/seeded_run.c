/* Stands in for libFuzzer under any compiler: gives a harness each sample, and then seeded
 * mutations of them. Usage: fuzz_NAME RUNS SAMPLE... */
#include "fuzz/fuzz.h"

enum {
    LARGEST_SAMPLE = 1 << 20 /* bytes */
};

int main(int argc, char **argv)
{
    int runs = 0;
    Problem problem = {"usage: fuzz_NAME RUNS SAMPLE..."};
    insist(argc > 2 && number_read_int(argv[1], "RUNS", 0, 1 << 30, &runs, &problem), "%s",
           problem.text);
    const int count = argc - 2;
    Text *samples = allocate(count, sizeof(Text));
    for (int i = 0; i < count; i++) {
        insist(read_file(&samples[i], argv[i + 2], LARGEST_SAMPLE, &problem), "%s", problem.text);
        LLVMFuzzerTestOneInput((const uint8_t *)samples[i].chars, samples[i].length);
    }
    accepted_inputs = 0;
    LwRandom random = lw_random_seeded(1, 0);
    for (int run = 0; run < runs; run++) {
        Text text = {0};
        text_add(&text, samples[run % count].chars);
        for (int left = 1 + lw_random_below(&random, 4); left > 0; left--) {
            mutate(&text, &samples[lw_random_below(&random, count)], &random);
        }
        LLVMFuzzerTestOneInput((const uint8_t *)text.chars, text.length);
        text_free(&text);
    }
    printf("runs: %d\naccepted: %d\n", runs, accepted_inputs);
    insist(accepted_inputs >= runs / 20, "too few mutations were accepted to test anything");
    for (int i = 0; i < count; i++) {
        text_free(&samples[i]);
    }
    free(samples);
    return 0;
}
