# A library that the page calls into. scripts/build-web puts it in the page.
leeway_program(leeway web/main.c web/describe.c)
set_target_properties(leeway PROPERTIES SUFFIX .wasm)
# With the stack first, running out of it is a trap and not a quiet overwriting of the data.
target_link_options(leeway PRIVATE -mexec-model=reactor
                    LINKER:--stack-first,-z,stack-size=4194304,--strip-all)
