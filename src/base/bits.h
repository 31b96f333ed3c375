/* Bits as letters that survive a link or a chat message, six to a letter and highest first. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include "base/text.h"

enum {
    BITS_IN_A_LETTER = 6
};

/* It has no underscore, which a chat would take for italics. */
#define BIT_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-+"

/* Start it zeroed but for `out`. */
typedef struct BitWriter {
    Text *out;
    unsigned pending;
    int pending_count;
} BitWriter;

void bits_put(BitWriter *writer, uint32_t value, int count);

/* Any number from 0 up, in an exponential Golomb code: the smaller, the shorter. */
void bits_put_number(BitWriter *writer, int number);

/* Fills the last letter with zeros. */
void bits_finish(BitWriter *writer);

/* Start it zeroed but for the letters, which must be of BIT_LETTERS. Once it has failed, by
 * running out or by meeting too large a number, it gives only zeros. */
typedef struct BitReader {
    const char *letters;
    int letter_count;
    int position; /* in bits */
    bool failed;
} BitReader;

uint32_t bits_take(BitReader *reader, int count);
int bits_take_number(BitReader *reader, int largest);

/* Whether the reader has reached the last letter without failing. */
bool bits_are_used_up(const BitReader *reader);

#endif
