#include "perceptron/error.hpp"

namespace perceptron {

std::string describe(const Error& error) {
  const std::string row = "Row " + std::to_string(error.row);
  const std::string option = error.option;
  switch (error.fault) {
    case Fault::none:
      break;
    case Fault::no_rows:
      return "There are no rows. Give at least one row of each class.";
    case Fault::ragged:
      return "x does not hold the same number of columns, at least one, for each label in y.";
    case Fault::not_finite:
      return row + ", column " + std::to_string(error.column) +
             " is not a finite number. Fix or drop the row.";
    case Fault::bad_class:
      return row + " has a class index outside 0 to classes - 1.";
    case Fault::one_class:
      return "All rows have the same class. Add rows of a second class.";
    case Fault::bad_option:
      return "The option " + option + " is out of range or does not fit the data.";
    case Fault::conflict:
      return option + " has no meaning together with " + error.other + ". Drop one of them.";
    case Fault::frozen_start:
      return "With tie correct, a zero start could never move. Give another start or tie rule.";
    case Fault::overflow:
      return "The numbers are so large that scores would overflow. Rescale the data, or set standardize.";
    case Fault::out_of_memory:
      return "There is not enough memory. Use fewer rows or columns.";
  }
  return "No error.";
}

}  // namespace perceptron
