// Makes a program in C or C++ a worker, if VERSUS_WORKER is set; worker.rs has
// the protocol. It takes over before the program's own start, and forks for each
// input. It frees nothing, so that each child finds the heap as a new process does.

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_OUTPUT = 15 << 20 };

static char buffer[1 << 16];
static FILE *requests, *replies;

#ifndef VERSUS_TRACE
static void begin_run(const char* orders) { (void)orders; }
static void begin_child(void) {}

static void write_report(FILE* out, const struct rusage* used) {
    long micros = (used->ru_utime.tv_sec + used->ru_stime.tv_sec) * 1000000L + used->ru_utime.tv_usec + used->ru_stime.tv_usec;
#ifdef __APPLE__
    long bytes = used->ru_maxrss;
#else
    long bytes = used->ru_maxrss * 1024;
#endif
    int length = snprintf(buffer, sizeof buffer, "%ld %ld", micros, bytes);
    fprintf(out, "%d\n%s", length, buffer);
}
#endif

// Makes a descriptor a file without a name, since a program may seek in it or map it.
static void attach_file(int descriptor) {
#ifdef SYS_memfd_create
    int file = syscall(SYS_memfd_create, "stream", 0);
#else
    int file = fileno(fopen("stream", "w+"));
    unlink("stream");
#endif
    if (dup2(file, descriptor) < 0) _exit(1);
}

static size_t within_buffer(long length) { return length < (long)sizeof buffer ? (size_t)length : sizeof buffer; }

static void load_input(long length) {
    for (long done = 0, part; done < length; done += part) {
        part = fread(buffer, 1, within_buffer(length - done), requests);
        if (part == 0 || pwrite(0, buffer, part, done) != part) _exit(1);
    }
    if (ftruncate(0, length) != 0) _exit(1);
    lseek(0, 0, SEEK_SET);
    lseek(1, 0, SEEK_SET);
}

// What stands in the file after the place that the child left is an earlier run's.
static void write_output(int status) {
    long length = status == 0 ? lseek(1, 0, SEEK_CUR) : -1;
    fprintf(replies, "%ld\n", length);
    for (long done = 0, part; done < length; done += part) {
        part = pread(1, buffer, within_buffer(length - done), done);
        if (part <= 0) _exit(1);
        fwrite(buffer, 1, part, replies);
    }
}

static void empty_scratch(DIR* scratch) {
    int entries = 0;
    rewinddir(scratch);
    while (readdir(scratch)) entries++;
    // Every folder has "." and "..".
    if (entries > 2 && system("find . -mindepth 1 -delete") != 0) _exit(1);
}

// It returns only in the process that is to be the program.
__attribute__((constructor(101))) static void serve(void) {
    if (!getenv("VERSUS_WORKER")) return;
    unsetenv("VERSUS_WORKER");
    // A solution may well have a variable called `dup`, which would hide the function.
    enum { REQUESTS = 100, REPLIES };
    requests = fdopen(dup2(0, REQUESTS), "r");
    replies = fdopen(dup2(1, REPLIES), "w");
    attach_file(0);
    attach_file(1);
    DIR* scratch = opendir(".");
    while (fgets(buffer, sizeof buffer, requests)) {
        long length = atol(buffer), ordered = 0;
        if (!fgets(buffer, sizeof buffer, requests)) break;
        while (buffer[ordered]) ordered++;
        begin_run(buffer);
        load_input(length - ordered);
        pid_t child = fork();
        if (child == 0) {
            struct rlimit most = {MOST_OUTPUT, MOST_OUTPUT};
            setrlimit(RLIMIT_FSIZE, &most);
            begin_child();
            return;
        }
        int status = 1;
        struct rusage used;
        if (wait4(child, &status, 0, &used) < 0) break;
        empty_scratch(scratch);
        write_output(status);
        write_report(replies, &used);
        fflush(replies);
    }
    _exit(0);
}
