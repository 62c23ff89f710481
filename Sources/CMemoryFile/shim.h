#pragma once
#include <linux/memfd.h>

// glibc declares this only under _GNU_SOURCE, which Swift's Glibc module does not define.
int memfd_create(const char *name, unsigned int flags);
