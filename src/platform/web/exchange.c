#include "platform/exchange.h"

#include "platform/web/page.h"

const Exchange *find_exchange(void)
{
    static const Exchange page = {page_download, page_pick_file, page_copy_link, page_note_place,
                                  page_note_menu};
    return &page;
}
