#include "perceptron/error.hpp"

namespace perceptron {
namespace {

void fill_in(std::string& message, std::string_view slot, std::string_view value) {
  const std::size_t place = message.find(slot);
  if (place != std::string::npos) message.replace(place, slot.size(), value);
}

}  // namespace

std::string_view message_of(Fault fault) {
  switch (fault) {
    case Fault::none:
      break;
    case Fault::no_rows:
      return "There are no rows. Give at least one row of each class.";
    case Fault::ragged:
      return "x does not hold the same number of columns, at least one, for each label in y.";
    case Fault::not_finite:
      return "Row {0}, column {1} is not a finite number. Fix or drop the row.";
    case Fault::bad_class:
      return "Row {0} has a class index outside 0 to classes - 1.";
    case Fault::one_class:
      return "All rows have the same class. Add rows of a second class.";
    case Fault::bad_option:
      return "{0} does not fit the data or is out of range. Check it against the rows, columns and classes.";
    case Fault::conflict:
      return "This {0} has no meaning together with {1}. Change one of them.";
    case Fault::frozen_start:
      return "With tie \"correct\", a zero start could never move. Give another start or tie.";
    case Fault::overflow:
      return "The numbers are so large that scores would overflow. Rescale the data, or set standardize.";
    case Fault::out_of_memory:
      return "There is not enough memory. Use fewer rows or columns.";
  }
  return "No error.";
}

std::string describe(const Error& error) {
  std::string message(message_of(error.fault));
  const std::string_view option = error.option;
  const std::string_view other = error.other;
  if (option.empty()) {
    fill_in(message, "{0}", std::to_string(error.row));
    fill_in(message, "{1}", std::to_string(error.column));
  } else {
    fill_in(message, "{0}", option);
    fill_in(message, "{1}", other == "classes" ? many_classes : other);
  }
  return message;
}

}  // namespace perceptron
