#include "scanner.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <random>
#include <string>
#include <vector>

using namespace perceptron::table;

namespace {

// Answers with a spelling's position in `asked`, so that each coded cell can be traced to its text.
struct Reading {
  std::vector<std::string> asked{""};
  Scanner scanner;

  Reading(Format format, std::string_view text)
      : scanner(format, [this](std::size_t, std::size_t, std::string_view spelling) {
          asked.emplace_back(spelling);
          return Answer{{0, static_cast<std::uint16_t>(asked.size() - 1)}, true};
        }) {
    std::ranges::copy(text, scanner.reserve(text.size()).begin());
    scanner.begin(text.size());
  }
};

std::vector<std::string> split(const std::string& text, char delimiter) {
  std::vector<std::string> cells{""};
  bool is_quoted = false;
  for (const char byte : text) {
    if (byte == '"' && delimiter != '\n') {
      is_quoted = !is_quoted;
    } else if (byte == delimiter && !is_quoted) {
      cells.emplace_back();
    } else {
      cells.back() += byte;
    }
  }
  return cells;
}

}  // namespace

TEST_CASE("the scanner reads plain lines, asks once about a label, and stops before any other line") {
  Reading reading({.columns = 2, .delimiter = ';', .decimal_mark = ','},
                  "1,5;yes\r\n-2e1;\"yes\"\n# 1;no\n3;no;4\n\"4\";no\n");
  Scanner& scanner = reading.scanner;
  scanner.stop_coding_numbers(0);
  REQUIRE(scanner.scan(0) == 2);
  CHECK(scanner.values(0)[0] == 1.5);
  CHECK(scanner.values(0)[1] == -20);
  CHECK(scanner.scan(2) == 0);
  CHECK(scanner.scan(3) == 0);
  CHECK(scanner.scan(4) == 1);
  CHECK(reading.asked == std::vector<std::string>{"", "yes", "no"});
}

TEST_CASE("a column may have more spellings than the scanner remembers") {
  std::string text;
  for (int row = 0; row < 1500; ++row) text += "spelling " + std::to_string(row % 1200) + "\n";
  Reading reading({}, text);
  REQUIRE(reading.scanner.scan(0) == 1500);
  for (int row = 0; row < 1500; ++row) {
    REQUIRE(reading.asked[reading.scanner.codes(0)[row]] == "spelling " + std::to_string(row % 1200));
  }
}

TEST_CASE("on any bytes, what the scanner reads agrees with a naive split and strtod") {
  const std::vector<std::string> tokens{
      "1",  "0",  "25", "-",    "+",  ".",  "e", "e400", ",", ",",   ";",     " ",
      "\t", "\"", "\n", "\r\n", "\n", "\r", "a", "\xe3", "#", "inf", "1.5,2", "12345678901234567890"};
  std::mt19937 random(1);
  std::size_t numbers = 0;
  std::size_t spellings = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string text;
    for (auto count = random() % 200; count > 0; --count) {
      text +=
          random() % 30 == 0 ? std::string(1, static_cast<char>(random())) : tokens[random() % tokens.size()];
    }
    const Format format{1 + random() % 3, ",;\t "[random() % 4], ".,"[random() % 2]};
    Reading reading(format, text);
    for (std::size_t column = 0; column < format.columns; ++column) {
      if (random() % 3 > 0) reading.scanner.stop_coding_numbers(column);
    }
    const auto lines = split(text, '\n');
    for (std::size_t line = 0; line < lines.size();) {
      const std::size_t rows = reading.scanner.scan(line);
      REQUIRE(line + rows <= lines.size());
      for (std::size_t row = 0; row < rows; ++row) {
        std::string bare = lines[line + row];
        if (bare.ends_with('\r')) bare.pop_back();
        if (format.delimiter == ' ' && bare.find('"') != std::string::npos) continue;
        if (format.delimiter == ' ') std::ranges::replace(bare, '\t', ' ');
        auto cells = split(bare, format.delimiter);
        if (format.delimiter == ' ') std::erase(cells, "");
        REQUIRE(cells.size() >= format.columns);
        for (std::size_t column = 0; column < format.columns; ++column) {
          std::string& cell = cells[column];
          if (const auto code = reading.scanner.codes(column)[row]) {
            REQUIRE(reading.asked[code] == cell);
            ++spellings;
            continue;
          }
          std::ranges::replace(cell, format.decimal_mark, '.');
          char* end = nullptr;
          REQUIRE(reading.scanner.values(column)[row] == std::strtod(cell.c_str(), &end));
          REQUIRE(end == cell.data() + cell.size());
          ++numbers;
        }
      }
      line += std::max<std::size_t>(rows, 1);
    }
  }
  CHECK(numbers > 100);
  CHECK(spellings > 1000);
}
