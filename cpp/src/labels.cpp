#include "perceptron/labels.hpp"

#include <algorithm>
#include <locale>
#include <map>
#include <regex>
#include <sstream>

namespace perceptron {
namespace {

std::optional<double> read_number(const std::string& text) {
  std::istringstream stream(text);
  stream.imbue(std::locale::classic());
  double value = 0;
  return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

// Whether the label is one of these words, whatever its case and quotes.
bool says(const std::string& label, std::string_view words) {
  return std::regex_match(label, std::regex("[ '\"]*(" + std::string(words) + ")[ '\"]*", std::regex::icase));
}

}  // namespace

Result<Labels> index_labels(std::span<const std::string> labels, const std::optional<std::string>& positive) {
  // Byte order is code point order in UTF-8.
  std::map<std::string, int> indexes;
  for (const std::string& label : labels) indexes[label] = 0;

  Labels result;
  std::vector<std::string>& classes = result.classes;
  for (const auto& entry : indexes) classes.push_back(entry.first);
  if (std::ranges::all_of(classes, [](const std::string& name) { return read_number(name).has_value(); })) {
    std::ranges::sort(classes, {},
                      [](const std::string& name) { return std::pair(read_number(name), name); });
  }
  if (positive) {
    if (classes.size() > 2) return {.error = {Fault::conflict, "positive", "classes"}};
    if (!indexes.contains(*positive)) return {.error = {Fault::bad_option, "positive"}};
    if (classes.front() == *positive) std::ranges::reverse(classes);
  } else if (classes.size() == 2 && says(classes[0], plus_words) && says(classes[1], minus_words)) {
    std::ranges::reverse(classes);
  }
  for (std::size_t index = 0; index < classes.size(); ++index)
    indexes[classes[index]] = static_cast<int>(index);
  for (const std::string& label : labels) result.y.push_back(indexes[label]);
  return {result};
}

}  // namespace perceptron
