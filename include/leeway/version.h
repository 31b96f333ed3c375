/* The library's version. docs/library.md says what may change from one to the next. */
#ifndef LW_VERSION_H
#define LW_VERSION_H

#define LW_VERSION_MAJOR 2
#define LW_VERSION_MINOR 0
#define LW_VERSION_PATCH 2

#endif
