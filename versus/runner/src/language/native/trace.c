// Traces a program in C or C++; trace/report.rs has the form of its report.
//
// Each input runs in a child of worker.c. The counts are in shared memory, so
// they outlast any crash.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MOST_SITES = 4096, MOST_DEFECTS = 16, BYTES_A_STEP = 16 };

struct probe {
    long long outcomes[3], nearest[2];
    unsigned long long gap;
};

static struct {
    long long steps, most_steps;
    int sites, probes, line, defects;
    int defect_lines[MOST_DEFECTS];
    char defect_rows[MOST_DEFECTS][128];
    long long hits[MOST_SITES];
    struct probe all[MOST_SITES];
}* run;

#include "space.c"

// Which of the edits in a schema runs.
int versus_edit;

static void charge(long long steps) {
    if (run && (run->steps += steps) > run->most_steps) _exit(1);
}

void versus_hit(int site, int line) {
    charge(1);
    note_frame(__builtin_frame_address(0));
    if (!run || site >= MOST_SITES) return;
    if (site >= run->sites) run->sites = site + 1;
    run->hits[site]++;
    run->line = line;
}

void versus_compare(int id, long long a, long long b) {
    if (!run || id >= MOST_SITES) return;
    if (id >= run->probes) run->probes = id + 1;
    struct probe* probe = &run->all[id];
    unsigned long long gap = a < b ? 0ull + b - a : 0ull + a - b;
    probe->outcomes[1 + (a > b) - (a < b)]++;
    if (gap > 0 && (probe->gap == 0 || gap < probe->gap)) {
        probe->gap = gap;
        probe->nearest[0] = a;
        probe->nearest[1] = b;
    }
}

void __sanitizer_cov_trace_pc(void) { charge(1); }

// The library's comparisons are of no interest.
#define IGNORE(name) void __sanitizer_cov_trace_##name(void) {}
IGNORE(cmp1) IGNORE(cmp2) IGNORE(cmp4) IGNORE(cmp8) IGNORE(cmpf) IGNORE(cmpd) IGNORE(switch)
IGNORE(const_cmp1) IGNORE(const_cmp2) IGNORE(const_cmp4) IGNORE(const_cmp8)

void* versus_memset(void* to, int byte, size_t size) {
    charge(size / BYTES_A_STEP);
    return memset(to, byte, size);
}

void* versus_memmove(void* to, const void* from, size_t size) {
    charge(size / BYTES_A_STEP);
    return memmove(to, from, size);
}

void* versus_memcpy(void* to, const void* from, size_t size) { return versus_memmove(to, from, size); }

// These are laid out as in the sanitizer's ubsan_value.h and ubsan_handlers.h.
struct type {
    uint16_t kind, info;
    char name[];
};

struct site {
    const char* file;
    uint32_t line, column;
    const struct type* types[2];
};

static int bits(const struct type* type) { return 1 << (type->info >> 1); }

static long long value(const struct type* type, uintptr_t held) {
    int spare = 64 - bits(type);
    if (spare < 0) return *(long long*)held;
    return type->info & 1 ? (long long)(held << spare) >> spare : (long long)held;
}

// In the library's code, it is put down to the member's last line.
static void note(const char* kind, const struct site* site, const char* operation, int width, long long a, long long b) {
    if (!run) return;
    int line = site && strstr(site->file, "main.c") ? (int)site->line : run->line;
    for (int at = 0; at < run->defects; at++) {
        if (run->defect_lines[at] == line) return;
    }
    if (run->defects == MOST_DEFECTS || width > 64) return;
    run->defect_lines[run->defects] = line;
    snprintf(run->defect_rows[run->defects++], sizeof run->defect_rows[0], "D %s %d %s %s %lld %lld\n", kind, line,
             operation, width == 64 ? "long_long" : "int", a, b);
}

static void overflow(const struct site* site, const char* operation, uintptr_t a, uintptr_t b) {
    const struct type* type = site->types[0];
    note("overflow", site, operation, bits(type), value(type, a), value(type, b));
}

void __ubsan_handle_add_overflow(struct site* site, uintptr_t a, uintptr_t b) { overflow(site, "+", a, b); }
void __ubsan_handle_sub_overflow(struct site* site, uintptr_t a, uintptr_t b) { overflow(site, "-", a, b); }
void __ubsan_handle_mul_overflow(struct site* site, uintptr_t a, uintptr_t b) { overflow(site, "*", a, b); }
void __ubsan_handle_divrem_overflow(struct site* site, uintptr_t a, uintptr_t b) { overflow(site, "/", a, b); }
void __ubsan_handle_negate_overflow(struct site* site, uintptr_t a) { overflow(site, "-", 0, a); }

void __ubsan_handle_shift_out_of_bounds(struct site* site, uintptr_t a, uintptr_t b) {
    long long left = value(site->types[0], a), right = value(site->types[1], b);
    if (left >= 0 && right >= 0) note("overflow", site, "<<", bits(site->types[0]), left, right);
}

// The array's length is in the name of its type, such as 'int [100][5]'.
void __ubsan_handle_out_of_bounds(struct site* site, uintptr_t index) {
    const char* length = strchr(site->types[0]->name, '[');
    note("index", site, "[]", 0, value(site->types[1], index), length && length[1] != '*' ? atoll(length + 1) : -1);
}

void versus_index(long long index, long long length) { note("index", NULL, "[]", 0, index, length); }

static void write_trace(FILE* rows) {
    fprintf(rows, "S %lld %d\n", run->steps, run->steps > run->most_steps);
    for (int site = 0; site < run->sites; site++) {
        if (run->hits[site]) fprintf(rows, "H %d %lld\n", site, run->hits[site]);
    }
    for (int id = 0; id < run->probes; id++) {
        long long *seen = run->all[id].outcomes, *sides = run->all[id].nearest;
        if (seen[0] | seen[1] | seen[2]) {
            fprintf(rows, "C %d %lld %lld %lld %lld %lld\n", id, seen[0], seen[1], seen[2], sides[0], sides[1]);
        }
    }
    for (int at = 0; at < run->defects; at++) fputs(run->defect_rows[at], rows);
}

static void write_report(FILE* out, const struct rusage* used) {
    (void)used;
    char* text;
    size_t length;
    FILE* rows = open_memstream(&text, &length);
    (space->is_wanted ? write_space : write_trace)(rows);
    fclose(rows);
    fprintf(out, "%zu\n%s", length, text);
    free(text);
}

static void begin_run(const char* orders) {
    if (!run) run = mmap(NULL, sizeof *run, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    memset(run->hits, 0, run->sites * sizeof run->hits[0]);
    memset(run->all, 0, run->probes * sizeof run->all[0]);
    run->steps = run->defects = run->line = 0;
    run->most_steps = atoll(orders);
    versus_edit = atoi(strchr(orders, ' '));
    begin_space(orders);
}

#define VERSUS_TRACE
#include "worker.c"
