#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "perceptron/dataset.hpp"
#include "perceptron/units.hpp"

namespace perceptron {

bool units_fit(const Units& units, std::size_t columns);

// Writes each unit's output for one row: 0 or 1, or NaN where its score overflows.
void fire_units(std::span<const double> row, const Units& units, double* target);

// Units that each pass through a random point of the data's range. A unit does not depend on `count`.
// Saved scenes replay these draws: they must never change.
Units draw_units(const Dataset& data, std::size_t count, std::uint64_t seed);

}  // namespace perceptron
