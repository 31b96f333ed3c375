#include "platform/web/page.h"

#include "platform/clipboard.h"
#include "platform/exchange.h"

bool page_receive(Text *text, int size)
{
    text->length = max_int(size, 0);
    text->chars = grow(text->chars, &text->capacity, text->length + 1, 1);
    if (size > 0) {
        page_take_staged(text->chars);
    }
    text->chars[text->length] = '\0';
    return size >= 0;
}

const Clipboard *find_clipboard(void)
{
    static const Clipboard page = {page_copy_challenge, page_ask_for_challenge, NULL};
    return &page;
}

const Exchange *find_exchange(void)
{
    static const Exchange page = {page_download, page_pick_file, page_copy_link, page_note_place,
                                  page_note_menu};
    return &page;
}
