#pragma once
#include <pthread.h>

// glibc declares these only under _GNU_SOURCE, which Swift does not define.
int pthread_getattr_np(pthread_t thread, pthread_attr_t *attributes);
int pthread_setattr_default_np(const pthread_attr_t *attributes);
