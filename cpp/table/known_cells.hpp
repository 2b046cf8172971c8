#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace perceptron::table {

/// What a cell stands for: a number or NaN, and an index into its column's spellings.
struct Cell {
  double value = 0;
  std::uint16_t code = 0;
};

/// The spellings met in one column. It is looked in for every label and pixel, and std::unordered_map would
/// follow two pointers and compare text each time.
class KnownCells {
 public:
  const Cell* find(std::string_view spelling) const {
    const std::uint16_t position = slots_[slot_of(spelling, key_of(spelling))];
    return position == 0 ? nullptr : &entries_[position - 1].cell;
  }

  /// Does nothing once the table is three quarters full.
  void add(std::string_view spelling, Cell cell) {
    if (entries_.size() >= slot_count / 4 * 3) return;
    const std::uint64_t key = key_of(spelling);
    std::uint16_t& position = slots_[slot_of(spelling, key)];
    entries_.push_back({key, cell, std::string(spelling)});
    position = static_cast<std::uint16_t>(entries_.size());
  }

 private:
  static constexpr int slot_bits = 10;
  static constexpr std::size_t slot_count = std::size_t{1} << slot_bits;
  static constexpr std::size_t longest_packed = 7;

  struct Entry {
    std::uint64_t key;
    Cell cell;
    std::string spelling;
  };

  // A short spelling is its own key. A long one's is a hash, with the top bit set to tell the two apart.
  static std::uint64_t key_of(std::string_view spelling) {
    if (spelling.size() > longest_packed) {
      return std::hash<std::string_view>{}(spelling) | std::uint64_t{1} << 63;
    }
    std::uint64_t key = 1;
    for (const char byte : spelling) key = key << 8 | static_cast<unsigned char>(byte);
    return key;
  }

  // The slot that holds the spelling, or the empty one where it belongs.
  std::size_t slot_of(std::string_view spelling, std::uint64_t key) const {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    for (std::size_t slot = key * golden_ratio >> (64 - slot_bits);; slot = (slot + 1) % slot_count) {
      if (slots_[slot] == 0) return slot;
      const Entry& entry = entries_[slots_[slot] - 1];
      if (entry.key == key && (spelling.size() <= longest_packed || entry.spelling == spelling)) return slot;
    }
  }

  std::array<std::uint16_t, slot_count> slots_{};  // positions in entries_, from 1
  std::vector<Entry> entries_;
};

}  // namespace perceptron::table
