#pragma once
#include <pthread.h>

// glibc declares these only under _GNU_SOURCE, which Swift does not define.
int pthread_getattr_np(pthread_t thread, pthread_attr_t *attributes);
int pthread_setattr_default_np(const pthread_attr_t *attributes);
int pthread_attr_setaffinity_np(pthread_attr_t *attributes, size_t size, const cpu_set_t *cores);
int sched_getaffinity(pid_t thread, size_t size, cpu_set_t *cores);
int sched_setaffinity(pid_t thread, size_t size, const cpu_set_t *cores);
int sched_getcpu(void);

// Returns how many are left. Swift cannot call the macros.
static inline int removeCurrentCore(cpu_set_t *cores) {
    __CPU_CLR_S(sched_getcpu(), sizeof *cores, cores);
    return __CPU_COUNT_S(sizeof *cores, cores);
}
