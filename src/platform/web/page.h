/* What the web page does for the game. src/web/page/imports.ts is the other side of this.
 *
 * A call that has bytes to give stages them and returns how many, or -1 when there are none.
 * page_receive then fetches them. */
#ifndef PLATFORM_WEB_PAGE_H
#define PLATFORM_WEB_PAGE_H

#include "base/text.h"

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) name

void FROM_PAGE(page_take_staged)(char *bytes);

/* Replaces the text with what a call has staged. False for -1. */
bool page_receive(Text *text, int size);

double FROM_PAGE(page_seconds)(void);
double FROM_PAGE(page_utc)(void); /* these two are a Moment */
int FROM_PAGE(page_utc_offset)(void);
void FROM_PAGE(page_print)(const char *text, bool is_error);

/* Files. A folder is there while a file is in it. */
int FROM_PAGE(page_read_file)(const char *path);
void FROM_PAGE(page_write_file)(const char *path, const void *bytes, size_t size);
void FROM_PAGE(page_write_picture)(const char *path, const uint8_t *pixels, int width, int height);
bool FROM_PAGE(page_move_file)(const char *path, const char *new_path);
void FROM_PAGE(page_remove_file)(const char *path);
double FROM_PAGE(page_file_time)(const char *path); /* ms; 0 when there is no such file */
int FROM_PAGE(page_list_folder)(const char *path);  /* names, each with a 0 after it */

void FROM_PAGE(page_download)(const char *path);
void FROM_PAGE(page_pick_file)(void);
void FROM_PAGE(page_note_place)(const char *place);
void FROM_PAGE(page_note_menu)(bool open);
void FROM_PAGE(page_copy_link)(const char *kind, const char *text);
void FROM_PAGE(page_copy_challenge)(const char *code);
void FROM_PAGE(page_ask_for_challenge)(void);

/* Input. An event stages its name and two more strings, each with a 0 after it. */
int FROM_PAGE(page_next_event)(float numbers[4]);
int FROM_PAGE(page_key_label)(const char *name);
void FROM_PAGE(page_want_text)(const char *prompt, const char *value, bool numeric); /* or NULL */
void FROM_PAGE(page_rumble)(int pad, float strength);

/* The screen, in device pixels */
int FROM_PAGE(page_width)(void);
int FROM_PAGE(page_height)(void);
float FROM_PAGE(page_density)(void);
bool FROM_PAGE(page_is_hidden)(void);
void FROM_PAGE(page_set_full_screen)(bool full_screen);

/* False when there is no WebGL just now, and the game must paint a picture itself. */
bool FROM_PAGE(page_begin_frame)(const uint8_t *atlas, int size, int first_row, int row_count);
void FROM_PAGE(page_draw)(const void *vertices, int vertex_count, const int *indices,
                          int index_count, bool textured);
void FROM_PAGE(page_show_picture)(const uint8_t *pixels, int width, int height);

/* A glyph stages its pixels. Its measures are width, height, pen and baseline. */
float FROM_PAGE(page_glyph_advance)(uint32_t codepoint, bool bold);
int FROM_PAGE(page_glyph)(uint32_t codepoint, bool bold, int size, int measures[4]);

/* Where the glyph has gone in the atlas: the cell's left, top, width and height, and the pen. */
void FROM_PAGE(page_place_glyph)(uint32_t codepoint, bool bold, int size, const float place[6]);

/* Sound, in pairs of left and right. The page wants none until the first input. */
bool FROM_PAGE(page_open_sound)(int sample_rate);
int FROM_PAGE(page_frames_wanted)(void);
void FROM_PAGE(page_play)(const float *stereo, int frames);

#endif
