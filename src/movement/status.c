#include "leeway/status.h"

const char *lw_status_text(LwStatus status)
{
    switch (status) {
    case LW_OK:
        return "no error";
    case LW_ERROR_UNINITIALISED:
        return "a struct was never initialised: start from its function, such as "
               "lw_settings_default or lw_body_make";
    case LW_ERROR_RANGE:
        return "a value is out of range or not a number";
    case LW_ERROR_MEMORY:
        return "out of memory";
    case LW_ERROR_CROSSES_ITSELF:
        return "the polygon crosses itself: list its corners in the order in which they lie round "
               "it";
    }
    return "unknown status";
}
