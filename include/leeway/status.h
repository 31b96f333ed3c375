/* What a call that can fail returns. A call that fails has changed nothing, except that a failed
 * lw_flow_update or lw_crowd_steer leaves no flow field to read until the next that succeeds. */
#ifndef LW_STATUS_H
#define LW_STATUS_H

#ifdef __cplusplus
extern "C" {
#endif

typedef enum LwStatus {
    LW_OK = 0,
    LW_ERROR_UNINITIALISED = 1, /* a struct did not come from its constructor function */
    LW_ERROR_RANGE = 2,         /* a value that is negative, too large or not a number */
    LW_ERROR_MEMORY = 3,
    LW_ERROR_CROSSES_ITSELF = 4 /* a polygon */
} LwStatus;

/* A human-readable description of the status. Never NULL. */
const char *lw_status_text(LwStatus status);

#ifdef __cplusplus
}
#endif

#endif
