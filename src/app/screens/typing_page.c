/* Keys on the screen, for a name or a figure, for whoever has no keyboard. */
#include <ctype.h>
#include <string.h>

#include "app/screens/menu.h"

enum {
    ITEM_LETTER = ITEM_OF_PAGE, /* index: the letter */
    ITEM_CAPITALS,
    ITEM_ERASE,
    ITEM_DONE
};

static void add_key(Menu *menu, int columns, int id, int index, const char *label)
{
    menu_add_button(menu, columns, id, index, label, menu->help.text)->height = 42;
}

static Phrase list(Menu *menu, const Situation *now)
{
    (void)now;
    const bool numeric = menu->field.numeric;
    const char *letters = numeric ? "123456789-0." : "1234567890qwertyuiopasdfghjkl-zxcvbnm,.'";
    menu->help =
        numeric ? menu->field.prompt : phrase("Type a new name, or choose its letters here.");
    for (const char *letter = letters; *letter; letter++) {
        const int shown = menu->capitals ? toupper(*letter) : *letter;
        add_key(menu, numeric ? 3 : 10, ITEM_LETTER, shown, phrase("%c", shown).text);
    }
    if (!numeric) {
        add_key(menu, 4, ITEM_CAPITALS, 0, menu->capitals ? "abc" : "ABC");
        add_key(menu, 4, ITEM_LETTER, ' ', "Space");
    }
    add_key(menu, numeric ? 2 : 4, ITEM_ERASE, 0, "Erase");
    add_key(menu, numeric ? 2 : 4, ITEM_DONE, 0, "Done");
    return phrase("%s", menu->field.text);
}

Request menu_finish_typing(Menu *menu)
{
    const char *text = menu->field.text + strspn(menu->field.text, " ");
    const bool has_text = !menu->field.untouched && *text;
    const RequestKind kind = menu->field.numeric ? REQUEST_SET_FIGURE : REQUEST_RENAME_FILE;
    if (menu->field.numeric) {
        menu_close(menu);
    } else {
        menu_return_to_work(menu);
    }
    return (Request){
        .kind = has_text ? kind : REQUEST_NOTHING, .file = &menu->work.chosen, .text = text};
}

static Request answer(Menu *menu, const Situation *now, Widget widget, Intent intent)
{
    (void)now;
    (void)intent;
    if (widget.id == ITEM_LETTER) {
        field_type(&menu->field, phrase("%c", widget.index).text);
    } else if (widget.id == ITEM_CAPITALS) {
        menu->capitals = !menu->capitals;
    } else if (widget.id == ITEM_ERASE) {
        field_erase(&menu->field);
    }
    return widget.id == ITEM_DONE ? menu_finish_typing(menu) : (Request){0};
}

const PageKind TYPING_PAGE = {list, answer};
