#include "leeway/status.h"

const char *lw_status_text(LwStatus status)
{
    switch (status) {
    case LW_OK:
        return "no error";
    case LW_ERROR_UNINITIALISED:
        return "settings were never initialised: start from lw_settings_default and lw_body_make";
    case LW_ERROR_RANGE:
        return "a value is out of range or not a number";
    case LW_ERROR_MEMORY:
        return "out of memory";
    }
    return "unknown status";
}
