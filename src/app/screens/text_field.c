#include "app/screens/text_field.h"

#include <string.h>

TextField field_start(const char *prompt, const char *text, bool numeric)
{
    TextField field = {
        .active = true, .untouched = true, .numeric = numeric, .prompt = phrase("%s", prompt)};
    string_copy(field.text, sizeof field.text, text);
    return field;
}

void field_type(TextField *field, const char *text)
{
    size_t length = field->untouched ? 0 : strlen(field->text);
    for (; *text && length + 1 < sizeof field->text; text++) {
        field->text[length] = *text;
        length += (unsigned char)*text >= ' ';
    }
    field->text[length] = '\0';
    string_mend(field->text);
    field->untouched = false;
}

void field_erase(TextField *field)
{
    const size_t length = field->untouched && field->numeric ? 0 : strlen(field->text);
    string_copy(field->text, length > 0 ? length : 1, field->text);
    field->untouched = false;
}
