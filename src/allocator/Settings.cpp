#include <jemalloc/jemalloc.h>

// A thread of jemalloc's gives freed memory back soon, also while the program is idle. With more arenas, each
// of the many workers would keep memory of its own.
const char *malloc_conf = "background_thread:true,dirty_decay_ms:300,muzzy_decay_ms:0,narenas:2";
