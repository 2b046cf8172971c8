#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "known_cells.hpp"

namespace perceptron::table {

struct Format {
  std::size_t columns = 1;
  char delimiter = ',';  ///< A blank stands for any run of blanks and tabs.
  char decimal_mark = '.';
};

struct Answer {
  Cell cell;
  bool is_lasting = false;  ///< The same spelling in this column need not be asked about again.
};

/// Reads plain lines of delimited text into columns. It interprets nothing but plain numbers: it asks its
/// owner about any other cell, and stops before any line that is not exactly one row of simple cells.
class Scanner {
 public:
  /// `row` counts from the first row of this scan.
  using Ask = std::function<Answer(std::size_t column, std::size_t row, std::string_view spelling)>;

  Scanner(Format format, Ask ask);

  /// Room for the next text: UTF-8 lines, each ended by LF or CR LF. Fill it, then call `begin`.
  std::span<char> reserve(std::size_t bytes);
  void begin(std::size_t bytes);

  /// From now on, plain numbers in this column get code 0 unasked. Earlier answers are forgotten.
  void stop_coding_numbers(std::size_t column);

  /// Reads consecutive lines, about a millisecond's worth at most, and returns how many. `line` counts from
  /// the start of the text, and must not come before the end of the last scan.
  std::size_t scan(std::size_t line);

  /// One column of the last scan. Only its first rows, as many as were read, mean anything.
  std::span<const double> values(std::size_t column) const { return {&values_[column * rows_], rows_}; }
  std::span<const std::uint16_t> codes(std::size_t column) const { return {&codes_[column * rows_], rows_}; }

 private:
  struct Column {
    bool codes_numbers = true;
    KnownCells known;
  };
  struct Question {
    std::size_t column;
    std::string_view spelling;
  };

  // Each of these returns the end of what it read, or null if that is not plain.
  const char* read_line(const char* at, std::size_t row);
  const char* read_number(const char* at, double& value) const;
  const char* read_spelling(const char* at, std::string_view& spelling) const;

  bool ends_cell(char byte) const { return ends_cell_[static_cast<unsigned char>(byte)]; }
  void store(std::size_t column, std::size_t row, Cell cell);

  Format format_;
  Ask ask_;
  std::size_t rows_;  // the most in one scan
  std::array<bool, 256> ends_cell_{};
  std::vector<Column> columns_;
  std::vector<double> values_;
  std::vector<std::uint16_t> codes_;
  std::vector<Question> questions_;  // held back until their line proves plain
  std::string text_;
  const char* next_ = nullptr;
  const char* end_ = nullptr;
  std::size_t next_line_ = 0;
};

}  // namespace perceptron::table
