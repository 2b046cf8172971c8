#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "perceptron/error.hpp"

namespace perceptron {

struct Labels {
  std::vector<std::string> classes;  // of two: negative, then positive
  std::vector<int> y;                // indexes into `classes`, for Dataset::y
};

// Classes sort as numbers when all read as numbers, else by code point. Of two, `positive` comes last; by
// default that is the one that says plus where the other says minus, as "+" and "-" do.
Result<Labels> index_labels(std::span<const std::string> labels,
                            const std::optional<std::string>& positive = std::nullopt);

}  // namespace perceptron
