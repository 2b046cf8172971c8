// The table scanner's module; web/table/scanner.ts is the other side. It has plain exports and no embind,
// whose loader is asynchronous and larger than the scanner. An instance reads one table.
#include <emscripten/em_macros.h>

#include <numeric>
#include <optional>

#include "scanner.hpp"

namespace {

using perceptron::table::Answer;
using perceptron::table::Scanner;

std::optional<Scanner> instance;
Answer last_answer;

Scanner& scanner() { return *instance; }  // NOLINT(bugprone-unchecked-optional-access): `create` comes first

}  // namespace

extern "C" {

// JavaScript calls `answer` before it returns from this.
EM_IMPORT(ask) void ask(std::size_t column, std::size_t row, const char* spelling, std::size_t bytes);

EMSCRIPTEN_KEEPALIVE void answer(double value, std::uint16_t code, bool is_lasting) {
  last_answer = {{value, code}, is_lasting};
}

EMSCRIPTEN_KEEPALIVE void create(std::size_t columns, char delimiter, char decimal_mark) {
  instance.emplace(perceptron::table::Format{columns, delimiter, decimal_mark},
                   [](std::size_t column, std::size_t row, std::string_view spelling) {
                     ask(column, row, spelling.data(), spelling.size());
                     return last_answer;
                   });
}

EMSCRIPTEN_KEEPALIVE char* reserve(std::size_t bytes) { return scanner().reserve(bytes).data(); }
EMSCRIPTEN_KEEPALIVE void begin(std::size_t bytes) { scanner().begin(bytes); }
EMSCRIPTEN_KEEPALIVE void stopCodingNumbers(std::size_t column) { scanner().stop_coding_numbers(column); }
EMSCRIPTEN_KEEPALIVE std::size_t scan(std::size_t line) { return scanner().scan(line); }
EMSCRIPTEN_KEEPALIVE const double* values(std::size_t column) { return scanner().values(column).data(); }

// Null if the first `rows` are all 0, which spares a column of measurements the memory for its codes.
EMSCRIPTEN_KEEPALIVE const std::uint16_t* codes(std::size_t column, std::size_t rows) {
  const auto scanned = scanner().codes(column).first(rows);
  return std::reduce(scanned.begin(), scanned.end(), 0, std::bit_or()) == 0 ? nullptr : scanned.data();
}
}
