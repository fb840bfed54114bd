// Measures the memory of a traced run; footprint.rs has the report. It stands in
// for the allocator, which only glibc allows so simply.

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

enum { MOST_LINES = 4096 };

static struct {
    int is_wanted;
    unsigned epoch;
    char *highest_frame, *lowest_frame;
    long long live, peak, looked_at;
    long long holding[MOST_LINES], held[MOST_LINES], allocated[MOST_LINES];
}* space;

// Only ever in the child, since the worker allocates too.
static int is_measuring;

// The member's line that last made a call, where the assembly stores that.
int versus_line;

static void note_frame(char* frame) {
    if (!is_measuring) return;
    if (!space->highest_frame || frame > space->highest_frame) space->highest_frame = frame;
    if (!space->lowest_frame || frame < space->lowest_frame) space->lowest_frame = frame;
}

// A function's harness tells when the call begins and ends.
void versus_observe(int is_beginning) {
    if (!space || !space->is_wanted) return;
    if (is_beginning) {
        unsigned epoch = space->epoch;
        memset(space, 0, sizeof *space);
        space->is_wanted = 1;
        space->epoch = epoch + 1;
    }
    is_measuring = is_beginning;
}

#ifdef __GLIBC__
void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void*, size_t), __libc_free(void*);
size_t malloc_usable_size(void*);

// It ends each block that is measured.
struct tag {
    size_t size, check;
    int line;
};

static size_t with_tag(size_t size) { return size + (is_measuring && size < SIZE_MAX / 2 ? sizeof(struct tag) : 0); }

static struct tag* tag_of(char* block) { return (struct tag*)(block + malloc_usable_size(block)) - 1; }

static size_t check_of(void* block) { return ~(size_t)block + space->epoch; }

static void* taken(void* block, size_t size) {
    if (!block || !is_measuring) return block;
    int line = versus_line < MOST_LINES ? versus_line : 0;
    *tag_of(block) = (struct tag){size, check_of(block), line};
    space->holding[line] += size;
    space->allocated[line] += size;
    if ((space->live += size) > space->peak) space->peak = space->live;
    if (space->live > space->looked_at + space->looked_at / 8) {
        space->looked_at = space->live;
        memcpy(space->held, space->holding, sizeof space->held);
    }
    return block;
}

static void* given_back(void* block) {
    if (!block || !is_measuring || tag_of(block)->check != check_of(block)) return block;
    struct tag* tag = tag_of(block);
    space->holding[tag->line] -= tag->size;
    space->live -= tag->size;
    tag->check = 0;
    return block;
}

void* malloc(size_t size) { return taken(__libc_malloc(with_tag(size)), size); }
void* realloc(void* block, size_t size) { return taken(__libc_realloc(given_back(block), with_tag(size)), size); }
void free(void* block) { __libc_free(given_back(block)); }

void* calloc(size_t count, size_t each) {
    size_t size;
    return __builtin_mul_overflow(count, each, &size) ? NULL : taken(__libc_calloc(1, with_tag(size)), size);
}
#endif

static void begin_space(const char* orders) {
    if (!space) space = mmap(NULL, sizeof *space, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
#ifdef __GLIBC__
    space->is_wanted = strstr(orders, " space") || strstr(orders, " lines");
#endif
}

static void begin_child(void) { versus_observe(1); }

static void write_space(FILE* rows) {
    fprintf(rows, "%lld %lld\n", space->peak, (long long)(space->highest_frame - space->lowest_frame));
    for (int line = 0; line < MOST_LINES; line++) {
        if (space->allocated[line]) fprintf(rows, "%d %lld %lld\n", line, space->held[line], space->allocated[line]);
    }
}
