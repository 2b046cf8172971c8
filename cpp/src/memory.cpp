#include "memory.hpp"

#include <cstdint>
#include <cstdlib>

namespace perceptron {

bool has_room_for(double bytes) {
  // The headroom covers the small allocations that never ask.
  const double wanted = bytes + 65536;
  if (wanted >= static_cast<double>(PTRDIFF_MAX)) return false;
  // Volatile, or the compiler removes the pair of calls and assumes success.
  void* volatile probe = std::malloc(static_cast<std::size_t>(wanted));
  const bool has_room = probe != nullptr;
  std::free(probe);
  return has_room;
}

Buffer<double> try_table(std::size_t rows, std::size_t columns) {
  if (!has_room_for(static_cast<double>(rows) * static_cast<double>(columns) * sizeof(double)))
    return nullptr;
  return make_buffer<double>(rows * columns);
}

}  // namespace perceptron
