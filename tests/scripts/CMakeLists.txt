# The project's own scripts, on made-up systems and source trees.

leeway_script_test(script_setup setup.sh)
leeway_script_test(script_includes includes.sh)
leeway_script_test(script_cycles cycles.sh)
leeway_script_test(recipes recipes.sh)
