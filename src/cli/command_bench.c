#include "cli/commands.h"
#include "platform/process.h"
#include "platform/threads.h"
#include "sim/bench/bench.h"

enum {
    USUAL_TICKS = 300
};

bool command_bench(const Options *options, Problem *problem)
{
    ThreadPool *pool = thread_pool_create(max_int(options->launch.threads, 1));
    BenchOptions bench = {
        .agents = options->agents,
        .ticks = options->launch.ticks > 0 ? options->launch.ticks : USUAL_TICKS,
        .seed = options->seed,
        .crowd = thread_pool_options(pool),
        .seconds = clock_seconds,
    };
    bench.crowd.portable = options->portable;
    Text out = {0};
    bench_run(&bench, &out);
    text_printf(&out, "threads: %d\n", thread_pool_size(pool));
    thread_pool_destroy(pool);
    return print_and_free(&out, problem);
}
