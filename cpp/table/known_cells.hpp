#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace perceptron::table {

/// What a cell stands for: a number or NaN, and an index into its column's spellings.
struct Cell {
  double value = 0;
  std::uint16_t code = 0;
};

/// The spellings met in one column. It is looked in for every label, and std::unordered_map would
/// follow two pointers and compare text each time.
class KnownCells {
 public:
  std::optional<Cell> find(std::string_view spelling) const {
    if (const std::size_t byte = as_byte(spelling); byte < bytes && byte_codes_[byte] != 0) {
      return Cell{static_cast<double>(byte), byte_codes_[byte]};
    }
    const std::uint16_t position = slots_[slot_of(spelling, key_of(spelling))];
    if (position == 0) return std::nullopt;
    return entries_[position - 1].cell;
  }

  /// Does nothing once the table is three quarters full.
  void add(std::string_view spelling, Cell cell) {
    const std::size_t byte = as_byte(spelling);
    if (byte < bytes && cell.code != 0 && cell.value == static_cast<double>(byte)) {
      byte_codes_[byte] = cell.code;
      return;
    }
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

  static constexpr std::size_t bytes = 256;

  struct Entry {
    std::uint64_t key;
    Cell cell;
    std::string spelling;
  };

  // The number from 0 to 255 that is spelled just so; otherwise `bytes` or more.
  static std::size_t as_byte(std::string_view spelling) {
    if (spelling.empty() || spelling.size() > 3 || (spelling.size() > 1 && spelling[0] == '0')) return bytes;
    std::size_t number = 0;
    for (const char digit : spelling) {
      if (digit < '0' || digit > '9') return bytes;
      number = number * 10 + (digit - '0');
    }
    return number;
  }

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

  // Pixels go here, since hundreds of columns of entries would not fit in the cache.
  std::array<std::uint16_t, bytes> byte_codes_{};
  std::array<std::uint16_t, slot_count> slots_{};  // positions in entries_, from 1
  std::vector<Entry> entries_;
};

}  // namespace perceptron::table
