#!/bin/sh
# The check on the direction of includes refuses each kind of wrong include, and no right one.
set -eu
. tests/support/script.sh
cd "$scratch"

# judge FILE LINE
judge() {
    mkdir -p "$(dirname "$1")"
    printf '/* a file */\n%s\n' "$2" >"$1"
    awk -f "$root/scripts/includes.awk" "$1"
}

# refused FILE LINE REASON
refused() {
    if message=$(judge "$1" "$2"); then
        fail "$1 was allowed to say $2"
    fi
    contains "$message" "$1:2: "
    contains "$message" "$3"
}

refused include/leeway/a.h '#include "movement/arena/grid.h"' "layer above"
refused src/movement/a.c '#include "sim/tuning/tuning.h"' "layer above"
refused src/sim/deep/a.c '  #  include <view/frame.h>' "layer above"
refused src/view/a.h '#include "platform/files.h"' "layer above"
refused src/platform/a.c '#include "app/app.h"' "layer above"
refused src/movement/a.c '#include "movement/../sim/tuning/tuning.h"' "named from src/"
refused src/view/a.c '#include <SDL.h>' "only platform"
refused src/app/a.c '#include <SDL2/SDL_ttf.h>' "only platform"
refused src/sim/a.c '#include <unistd.h>' "ISO C"
refused src/cli/a.c '#include <unistd.h>' "ISO C"
refused src/app/stage/a.c '#include "app/app.h"' "the stage may not touch"
refused src/app/session/a.c '#include "app/screens/menu.h"' "the session may not touch"

judge src/app/screens/a.c '#include "app/stage/stage.h"'
judge src/app/a.c '#include "app/screens/menu.h"'
judge src/app/a.c '#include "leeway/body.h"'
judge src/view/a.c '#include "view/frame.h"'
judge src/platform/a.c '#include <SDL.h>'
judge src/movement/a.c '#include <stdint.h>'
