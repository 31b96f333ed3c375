# Fails if object files need one another in a ring. Its input is `nm -A -P -g` of them all, so it
# sees what the code really calls and reads, whatever the headers say.

{
    file = $1
    sub(/:$/, "", file)
    if (!(file in need_count)) {
        files[++file_count] = file
        need_count[file] = 0
    }
    if ($3 == "U") {
        needs[file, ++need_count[file]] = $2
    } else {
        home[$2] = file
    }
}

function report(first, last,    place) {
    print "these files need one another:"
    for (place = first; place <= last; place++) {
        print "  " trail[place] " needs " wanted[place] " from " home[wanted[place]]
    }
    failed = 1
}

# Depth first. A file that is met again while it is still on the trail closes a ring.
function visit(file, depth,    i, other) {
    trail[depth] = file
    place_on_trail[file] = depth
    for (i = 1; i <= need_count[file]; i++) {
        if (!(needs[file, i] in home)) {
            continue
        }
        wanted[depth] = needs[file, i]
        other = home[wanted[depth]]
        if (!(other in place_on_trail)) {
            visit(other, depth + 1)
        } else if (place_on_trail[other] > 0) {
            report(place_on_trail[other], depth)
        }
    }
    place_on_trail[file] = 0
}

END {
    if (file_count == 0) {
        print "there are no objects to check"
        exit 1
    }
    for (n = 1; n <= file_count; n++) {
        if (!(files[n] in place_on_trail)) {
            visit(files[n], 1)
        }
    }
    exit failed
}
