# Includes run one way: web -> cli -> app -> platform, maps -> view -> input, sim -> base, movement -> the public
# headers.
# Only platform includes SDL, or any header of an operating system.
# scripts/lint runs this from the top of the source tree.

BEGIN {
    count = split("leeway movement base sim input view maps platform app cli web godot", layers)
    for (i = 1; i <= count; i++) {
        height[layers[i]] = i
    }
    # The parts of the app. Only the files directly in app/ may include any of them.
    touches["outputs"] = "catalogue"
    touches["session"] = "messages.h catalogue outputs"
    touches["work"] = "messages.h catalogue"
    touches["workbench"] = "messages.h catalogue outputs store session work"
    touches["profile"] = "catalogue store"
    touches["backup"] = "profile work"
    touches["stage"] = "session"
    touches["screens"] = "catalogue store session work workbench profile stage"
    iso_c = "^(assert|ctype|errno|float|inttypes|limits|math|std[a-z]+|string)\\.h$"
    intrinsics = "^([a-z]+intrin|arm_neon|wasm_simd128)\\.h$"
}

function may_use(part, used_part) {
    return part == used_part || index(" " touches[part] " ", " " used_part " ") > 0
}

function refuse(reason) {
    print FILENAME ":" FNR ": " layer " includes " header ", " reason
    failed = 1
}

/^[ \t]*#[ \t]*include/ {
    split(FILENAME, folders, "/")
    layer = folders[2]
    part = layer == "app" && 4 in folders ? folders[3] : ""
    split($0, pieces, /["<>]/)
    header = pieces[2]
    split(header, folders, "/")
    owner = folders[1]
    used_part = folders[2]

    if (header ~ /\.\./) {
        refuse("which should be named from src/")
    } else if (layer == "godot" && (header == "gdextension_interface.h" || owner in height)) {
        if (owner in height && owner != "godot" && owner != "leeway") {
            refuse("but the Godot add-on may use only the public headers")
        }
    } else if (owner in height) {
        if (height[owner] > height[layer]) {
            refuse("which is in a layer above it")
        } else if (owner == "app" && part != "" && !may_use(part, used_part)) {
            refuse("which the " part " may not touch")
        }
    } else if (header ~ /SDL/ && layer != "platform") {
        refuse("but only platform may include SDL")
    } else if (layer == "maps" && header ~ /^(expat|cjson\/cJSON|zlib|zstd)\.h$/) {
        next
    } else if (layer != "platform" && header !~ iso_c && header !~ intrinsics) {
        refuse("but must keep to plain ISO C")
    }
}

END {
    exit failed
}
