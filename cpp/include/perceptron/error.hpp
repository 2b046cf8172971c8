#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace perceptron {

enum class Fault : std::uint8_t {
  none,
  no_rows,
  ragged,      // x does not hold `columns` values for each label
  not_finite,  // at `row`, `column`
  bad_class,   // at `row`
  one_class,
  bad_option,    // `option` is out of range or has the wrong size
  conflict,      // `option` has no meaning together with `other`
  frozen_start,  // tie "correct" with a zero start
  overflow,
  out_of_memory,
};

// The library never throws: it also runs where exceptions are compiled out.
struct Error {
  Fault fault = Fault::none;
  const char* option = "";
  const char* other = "";
  std::size_t row = 0;
  std::size_t column = 0;

  explicit operator bool() const { return fault != Fault::none; }
};

// `value` means something only when there is no `error`.
template <class Value>
struct Result {
  Value value{};
  Error error{};
};

// The cause and the remedy, in English. {0} and {1} stand for `option` and `other` where the error names an
// option, and else for `row` and `column`.
std::string_view message_of(Fault fault);

// What a message says where `other` is "classes".
inline constexpr std::string_view many_classes = "three or more classes";
// `other` for an option that needs more.
inline constexpr const char* two_classes = "two classes";

// The error's message, filled in.
std::string describe(const Error& error);

}  // namespace perceptron
