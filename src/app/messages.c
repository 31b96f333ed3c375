#include "app/messages.h"

#include <stdarg.h>
#include <stdio.h>

#include "platform/process.h"

static const float AWAKE_AFTER_CHANGE = 0.1f; /* s */

void messages_wake(Messages *messages)
{
    messages->awake_for = AWAKE_AFTER_CHANGE;
}

void messages_say(Messages *messages, const char *format, ...)
{
    char text[sizeof(Problem)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    toasts_add(&messages->toasts, text, false);
    messages_wake(messages);
}

void messages_warn(Messages *messages, const char *format, ...)
{
    char text[sizeof(Problem)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    complain(text);
    toasts_add(&messages->toasts, text, true);
    messages->alarmed = true;
    messages_wake(messages);
}

bool messages_advance(Messages *messages, float seconds)
{
    const bool awake = messages->awake_for > 0;
    messages->awake_for -= seconds;
    return toasts_advance(&messages->toasts, seconds) || awake;
}
