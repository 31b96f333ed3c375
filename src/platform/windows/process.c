#include "platform/process.h"

#include <stdlib.h>
#include <string.h>

#include "platform/windows/system.h"

#include <shellapi.h> /* which needs windows.h before it */

static volatile LONG interrupts;

/* SDL has asked for a timer of 1 ms, so whole milliseconds are what there is. */
void sleep_seconds(double seconds)
{
    if (seconds > 0) {
        Sleep((DWORD)(1000 * seconds));
    }
}

static bool leads_somewhere(HANDLE stream)
{
    return GetFileType(stream) != FILE_TYPE_UNKNOWN;
}

/* A program with no console of its own borrows the terminal's, for what is not redirected. */
static void join_terminal(void)
{
    const DWORD streams[] = {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    HANDLE given[] = {GetStdHandle(streams[0]), GetStdHandle(streams[1])};
    const bool redirected[] = {leads_somewhere(given[0]), leads_somewhere(given[1])};
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) {
        return;
    }
    for (int i = 0; i < LENGTH_OF(streams); i++) {
        SetStdHandle(streams[i], redirected[i]
                                     ? given[i]
                                     : CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                                   FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                                   OPEN_EXISTING, 0, NULL));
    }
}

/* Rebuilds the arguments as UTF-8: main gets them in a code page that lacks most scripts. */
void process_start(int *count, char ***arguments)
{
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    if (!wide) {
        give_up("out of memory");
    }
    *arguments = allocate(*count + 1, sizeof **arguments);
    for (int i = 0; i < *count; i++) {
        (*arguments)[i] = to_utf8(wide[i]);
    }
    LocalFree(wide);
    join_terminal();
}

/* It runs on a thread of its own. When the console closes, returning would end the process. */
static BOOL WINAPI note_interrupt(DWORD kind)
{
    const bool is_first = InterlockedIncrement(&interrupts) == 1;
    if (kind == CTRL_CLOSE_EVENT) {
        Sleep(INFINITE);
    }
    return is_first;
}

void process_catch_interrupts(void)
{
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool process_interrupted(void)
{
    return interrupts != 0;
}

const char *environment_value(const char *name)
{
    static char *last;
    wchar_t *wide_name = to_wide(name);
    const wchar_t *value = _wgetenv(wide_name);
    free(wide_name);
    free(last);
    last = value && *value ? to_utf8(value) : NULL;
    return last;
}

void write_standard_error(const char *text)
{
    write_bytes(GetStdHandle(STD_ERROR_HANDLE), text, strlen(text));
}

void alert_if_unseen(const char *message)
{
    if (!leads_somewhere(GetStdHandle(STD_ERROR_HANDLE))) {
        wchar_t *wide = to_wide(message);
        MessageBoxW(NULL, wide, L"Leeway", MB_ICONERROR);
        free(wide);
    }
}
