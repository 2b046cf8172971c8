#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/error.hpp"

namespace perceptron {

// The labels that state a sign, as regular expressions. They have no character classes, so that they read
// the same byte by byte in C++ as character by character in JavaScript.
inline constexpr std::string_view plus_words =
    "(\\+|＋)(1|ve)?|1|plus|pos|(tested.)?positive|yes|true|正(例|类|類|样本)?|(陽|阳)性|"
    "ポジティブ|是|はい";
inline constexpr std::string_view minus_words =
    "(-|−|－)(1|ve)?|minus|neg|(tested.)?negative|no|false|(負|负|反)(例|类|類|样本)?|(陰|阴)性|"
    "ネガティブ|否|いいえ";

struct Labels {
  std::vector<std::string> classes;  // of two: negative, then positive
  std::vector<int> y;                // indexes into `classes`, for Dataset::y
};

// Classes sort as numbers when all read as numbers, else by code point. Of two, `positive` comes last; by
// default that is the one that says plus where the other says minus, as "+" and "-" do.
Result<Labels> index_labels(std::span<const std::string> labels,
                            const std::optional<std::string>& positive = std::nullopt);

}  // namespace perceptron
