#include "platform/clipboard.h"

#include "platform/web/page.h"

const Clipboard *find_clipboard(void)
{
    static const Clipboard page = {page_copy_challenge, page_ask_for_challenge, NULL};
    return &page;
}
