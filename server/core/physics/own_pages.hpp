#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>

namespace lullaby::server {

// A base for a large object that is mostly never touched. With fresh pages of its own, those parts
// never become resident; in the heap they would inherit pages that others had used.
struct OwnPages {
  static void* operator new(std::size_t size) {
    void* pages = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc{};
    return pages;
  }

  static void operator delete(void* pages, std::size_t size) { ::munmap(pages, size); }
};

}  // namespace lullaby::server
