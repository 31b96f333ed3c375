/* Lets libFuzzer use mutate.c for half of its changes. */
#include "fuzz/fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    if (seed % 2 == 0) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    LwRandom random = lw_random_seeded(seed, 0);
    Text text = {0};
    text_add_bytes(&text, (const char *)bytes, (int)size);
    mutate(&text, &text, &random);
    size = (size_t)min_int(text.length, (int)room);
    memcpy(bytes, text.chars, size);
    text_free(&text);
    return size;
}
