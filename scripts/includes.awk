# Includes run one way: app -> platform -> view -> game -> movement -> the public headers.
# Only platform includes SDL, and the layers below it include no header of an operating system.
# scripts/lint runs this from the top of the source tree.

BEGIN {
    count = split("leeway movement game view platform app", layers)
    for (i = 1; i <= count; i++) {
        height[layers[i]] = i
    }
    iso_c = "^(assert|ctype|errno|float|inttypes|limits|math|std[a-z]+|string)\\.h$"
    intrinsics = "^([a-z]+intrin|arm_neon)\\.h$"
}

function refuse(reason) {
    print FILENAME ":" FNR ": " layer " includes " header ", " reason
    failed = 1
}

/^[ \t]*#[ \t]*include/ {
    split(FILENAME, folders, "/")
    layer = folders[2]
    split($0, pieces, /["<>]/)
    header = pieces[2]
    split(header, folders, "/")
    owner = folders[1]

    if (header ~ /\.\./) {
        refuse("which should be named from src/")
    } else if (owner in height) {
        if (height[owner] > height[layer]) {
            refuse("which is in a layer above it")
        }
    } else if (header ~ /SDL/ && layer != "platform") {
        refuse("but only platform may include SDL")
    } else if (height[layer] < height["platform"] && header !~ iso_c && header !~ intrinsics) {
        refuse("but must keep to plain ISO C")
    }
}

END {
    exit failed
}
