#include "scanner.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace perceptron::table {
namespace {

constexpr std::size_t cells_per_scan = 60'000;
constexpr std::size_t questions_per_scan = 2000;

bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }

const char* skip_blanks(const char* at) {
  while (is_blank(*at)) ++at;
  return at;
}

// Whether the character that begins here might be white space to JavaScript, blanks and tabs aside.
bool may_be_space(const char* at) {
  const auto byte = static_cast<unsigned char>(*at);
  if (byte == 0xe3) return static_cast<unsigned char>(at[1]) == 0x80;
  return byte < ' ' || byte == 0xc2 || byte == 0xe1 || byte == 0xe2 || byte == 0xef;
}

// A rule, a comment or an empty row has no letter or digit straight after its signs, quotes and separators.
bool begins_like_data(const char* at) {
  for (at += *at == '-';; ++at) {
    const auto byte = static_cast<unsigned char>(*at);
    const int lower = byte | 0x20;
    if ((byte >= '0' && byte <= '9') || (lower >= 'a' && lower <= 'z')) return true;
    if (byte >= 0x80) return !may_be_space(at);
    if (std::string_view("-+.\" \t,;|$").find(*at) == std::string_view::npos) return false;
  }
}

const char* read_bare_number(const char* at, const char* end, char decimal_mark, double& value) {
  // Signs are unpredictable, and fast_float would branch on them.
  const bool is_negative = *at == '-';
  at += is_negative;
  if (*at == '-') return nullptr;
  using fast_float::chars_format;
  const fast_float::parse_options options(chars_format::general | chars_format::no_infnan, decimal_mark);
  const auto [after, error] = fast_float::from_chars_advanced(at, end, value, options);
  value = std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) | std::uint64_t{is_negative} << 63);
  return error == std::errc() ? after : nullptr;
}

}  // namespace

Scanner::Scanner(Format format, Ask ask)
    : format_(format),
      ask_(std::move(ask)),
      rows_(cells_per_scan / format.columns + 1),
      columns_(format.columns),
      values_(rows_ * format.columns),
      codes_(rows_ * format.columns) {
  for (const char byte : {format.delimiter, '\r', '\n'}) ends_cell_[static_cast<unsigned char>(byte)] = true;
  if (format.delimiter == ' ') ends_cell_['\t'] = true;
}

std::span<char> Scanner::reserve(std::size_t bytes) {
  if (text_.size() <= bytes) text_.resize(bytes + 1);
  return {text_.data(), bytes};
}

void Scanner::begin(std::size_t bytes) {
  // Every loop stops at a line end, so this one keeps them all within the text.
  text_[bytes] = '\n';
  next_ = text_.data();
  end_ = next_ + bytes;
  next_line_ = 0;
}

void Scanner::stop_coding_numbers(std::size_t column) {
  if (columns_[column].codes_numbers) columns_[column] = {.codes_numbers = false, .known = {}};
}

[[gnu::flatten]] std::size_t Scanner::scan(std::size_t line) {
  for (; next_line_ < line && next_ < end_; ++next_line_) next_ = std::find(next_, end_, '\n') + 1;
  std::size_t row = 0;
  for (std::size_t asked = 0; row < rows_ && asked < questions_per_scan && next_ < end_; ++row) {
    questions_.clear();
    const char* after = read_line(next_, row);
    if (after == nullptr) break;
    for (const auto& [column, spelling] : questions_) {
      const Answer answer = ask_(column, row, spelling);
      store(column, row, answer.cell);
      if (answer.is_lasting) columns_[column].known.add(spelling, answer.cell);
    }
    asked += questions_.size();
    next_ = after;
  }
  next_line_ += row;
  return row;
}

void Scanner::store(std::size_t column, std::size_t row, Cell cell) {
  values_[column * rows_ + row] = cell.value;
  codes_[column * rows_ + row] = cell.code;
}

const char* Scanner::read_line(const char* at, std::size_t row) {
  if (!begins_like_data(at)) return nullptr;
  const char delimiter = format_.delimiter;
  if (delimiter == ' ') at = skip_blanks(at);
  for (std::size_t column = 0;;) {
    double value = 0;
    std::string_view spelling;
    if (const char* after = columns_[column].codes_numbers ? nullptr : read_number(at, value)) {
      store(column, row, {.value = value});
      at = after;
    } else {
      at = read_spelling(at, spelling);
      if (at == nullptr) return nullptr;
      if (const auto cell = columns_[column].known.find(spelling)) {
        store(column, row, *cell);
      } else {
        questions_.push_back({column, spelling});
      }
    }
    if (++column == format_.columns) break;
    if (*at == '\r' || *at == '\n') return nullptr;
    at = delimiter == ' ' ? skip_blanks(at) : at + 1;
  }
  // Trailing separators make no column.
  while (*at != '\r' && *at != '\n' && ends_cell(*at)) ++at;
  if (*at == '\r') ++at;
  return *at == '\n' ? at + 1 : nullptr;
}

const char* Scanner::read_number(const char* at, double& value) const {
  while (*at == ' ') ++at;
  const char* after = nullptr;
  if (*at == '"') [[unlikely]] {
    after = read_bare_number(at + 1, end_, format_.decimal_mark, value);
    if (after == nullptr || *after != '"') return nullptr;
    ++after;
  } else if (format_.decimal_mark != format_.delimiter) {
    after = read_bare_number(at, end_, format_.decimal_mark, value);
  }
  return after != nullptr && ends_cell(*after) ? after : nullptr;
}

const char* Scanner::read_spelling(const char* at, std::string_view& spelling) const {
  const char* start = at;
  if (*at == '"') {
    for (++at; *at != '"'; ++at) {
      if (*at == '\n') return nullptr;
    }
    spelling = {start + 1, at};
    return ends_cell(at[1]) ? at + 1 : nullptr;
  }
  const bool splits_at_space = format_.delimiter == ' ';
  for (; !ends_cell(*at); ++at) {
    if (*at == '"' || (splits_at_space && may_be_space(at))) return nullptr;
  }
  spelling = {start, at};
  return splits_at_space && spelling.empty() ? nullptr : at;
}

}  // namespace perceptron::table
