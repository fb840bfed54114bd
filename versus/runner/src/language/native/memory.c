// Stands between a counted program and the C library's functions on memory and
// text. Each turns an empty loop once for every 16 bytes, and gcov counts that.

#ifdef __linux__
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <stddef.h>

// `bytes` says how many it went through, and may use its `result`.
#define COUNTED(Result, name, parameters, arguments, bytes)          \
    Result counted_##name parameters __asm__(#name);                 \
    Result counted_##name parameters {                               \
        static Result(*real) parameters;                             \
        if (!real) real = (Result(*) parameters)dlsym(RTLD_NEXT, #name); \
        Result result = real arguments;                              \
        for (size_t left = (size_t)(bytes) / 16; left > 0; left--) { \
        }                                                            \
        return result;                                               \
    }

// How far a search went, if it could have gone through `all`.
#define REACHED(all) (result ? (size_t)(result - from) : (all))

COUNTED(size_t, strlen, (char* text), (text), result)
COUNTED(void*, memcpy, (void* to, void* from, size_t size), (to, from, size), size)
COUNTED(void*, memmove, (void* to, void* from, size_t size), (to, from, size), size)
COUNTED(void*, memset, (void* to, int byte, size_t size), (to, byte, size), size)
COUNTED(int, memcmp, (void* a, void* b, size_t size), (a, b, size), result ? 0 : size)
COUNTED(int, strcmp, (char* a, char* b), (a, b), result ? 0 : counted_strlen(a))
COUNTED(char*, strcpy, (char* to, char* from), (to, from), counted_strlen(to))
COUNTED(char*, strcat, (char* to, char* from), (to, from), counted_strlen(to))
COUNTED(char*, memchr, (char* from, int byte, size_t size), (from, byte, size), REACHED(size))
COUNTED(char*, strchr, (char* from, int byte), (from, byte), REACHED(counted_strlen(from)))
COUNTED(char*, strstr, (char* from, char* part), (from, part), REACHED(counted_strlen(from)))
#endif
