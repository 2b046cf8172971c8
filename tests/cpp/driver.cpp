// Runs the native library on one problem and prints one line of JSON, with every number exact.
//
//   driver <task> <file> [name=value ...]
//
// The file holds little-endian float64s: rows, columns, classes; then x, row after row; then each row's
// class index. Of two classes, 1 is the positive one. driver.mjs writes it and makes the call.
//
//   task     times                              prints
//   train    train()                            status, source, updates, epochs, errors, weights, bias
//   decide   whether a separator exists         separable, weights, bias, witnessRows, witnessPoint
//   verdict  separability(), with the measures  the same, and margin, mistakeBound, supportRows
//   predict  predict(), once trained            positives: the rows predicted outside class 0
//   seek     the slowest of `seeks` (100) seeks updates, historyBytes
//
// `milliseconds` is the best of `repeats` (1) timings. Weights and bias are flat lists, class after class.
// The options have their JavaScript names and values, except: kernel=polynomial|rbf with degree and gamma;
// start=w,…,b class after class; picks=0,2; features=0,1,0*1 by column index.
// A refusal goes to stderr, with exit code 1.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <format>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <string>

#include "perceptron/perceptron.hpp"

namespace {

using namespace perceptron;

[[noreturn]] void refuse(const std::string& reason) {
  std::cerr << reason << '\n';
  std::exit(1);
}

void check(const Error& error) {
  if (error) refuse(describe(error));
}

template <class Read>
auto split(const std::string& text, char separator, Read read) {
  std::vector<decltype(read(text))> values;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) values.push_back(read(part));
  return values;
}

double to_double(const std::string& text) { return std::strtod(text.c_str(), nullptr); }
int to_int(const std::string& text) { return static_cast<int>(to_double(text)); }

template <class Enum>
Enum choose(const std::string& value, const std::vector<std::string>& names) {
  const auto found = std::ranges::find(names, value);
  if (found == names.end()) refuse("Unknown value " + value);
  return static_cast<Enum>(found - names.begin());
}

struct Request {
  Options options;
  int repeats = 1;
  int seeks = 100;

  void set(const std::string& name, const std::string& value) {
    const double number = to_double(value);
    // clang-format off
    if (name == "repeats") repeats = to_int(value);
    else if (name == "seeks") seeks = to_int(value);
    else if (name == "rate") options.rate = number;
    else if (name == "start") options.start = split(value, ',', to_double);
    else if (name == "bias") options.bias = value == "true";
    else if (name == "tie") options.tie = choose<Tie>(value, {"mistake", "positive", "negative", "correct"});
    else if (name == "order") options.order = choose<Order>(value, {"cyclic", "restart", "shuffle", "random"});
    else if (name == "picks") options.picks = split(value, ',', to_int);
    else if (name == "seed") options.seed = static_cast<std::uint64_t>(number);
    else if (name == "maxEpochs") options.max_epochs = static_cast<Count>(number);
    else if (name == "maxUpdates") options.max_updates = static_cast<Count>(number);
    else if (name == "standardize") options.standardize = value == "true";
    else if (name == "rule") options.rule = choose<Rule>(value, {"perceptron", "pocket", "averaged", "batch", "widrow-hoff"});
    else if (name == "features") options.features = split(value, ',', [](const std::string& term) { return split(term, '*', to_int); });
    else if (name == "kernel") options.kernel.type = choose<KernelType>(value, {"none", "polynomial", "rbf"});
    else if (name == "degree") options.kernel.degree = to_int(value);
    else if (name == "gamma") options.kernel.gamma = number;
    else refuse("Unknown option " + name);
    // clang-format on
  }
};

std::vector<double> read_numbers(std::ifstream& file, double count) {
  std::vector<double> values(static_cast<std::size_t>(count));
  file.read(reinterpret_cast<char*>(values.data()), static_cast<std::streamsize>(count * sizeof(double)));
  if (!file) refuse("The data file is missing or too short.");
  return values;
}

template <class Value>
std::string json(const std::vector<Value>& values) {
  std::string text;
  for (const Value value : values) text += std::format("{}{}", text.empty() ? "" : ",", value);
  return "[" + text + "]";
}

std::string json(const std::optional<double>& value) { return value ? std::format("{}", *value) : "null"; }

void print(const char* name, const auto& value) { std::cout << std::format("\"{}\":{},", name, value); }

double best_time(int repeats, const auto& job) {
  double best = 1e300;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    const auto began = std::chrono::steady_clock::now();
    job();
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - began;
    best = std::min(best, taken.count());
  }
  return best;
}

double time_train(const Dataset& data, const Request& request) {
  constexpr std::array statuses{"running",       "converged", "on-boundary", "limit",
                                "not-separable", "settled",   "diverged"};
  constexpr std::array sources{"loop", "separator", "best"};
  Result<Trained> result;
  const double time = best_time(request.repeats, [&] { result = train(data, request.options); });
  check(result.error);
  const Trained& trained = result.value;
  print("status", std::format("\"{}\"", statuses.at(static_cast<std::size_t>(trained.status))));
  print("source", std::format("\"{}\"", sources.at(static_cast<std::size_t>(trained.source))));
  print("updates", trained.updates);
  print("epochs", trained.epochs);
  print("errors", trained.errors);
  print("weights", json(trained.model.weights));
  print("bias", json(trained.model.bias));
  return time;
}

void print_verdict(const Verdict& verdict) {
  constexpr std::array answers{"true", "false", "null", "null"};
  print("separable", answers.at(static_cast<std::size_t>(verdict.answer)));
  print("weights", json(verdict.weights));
  print("bias", json(verdict.bias));
  print("margin", json(verdict.margin));
  print("mistakeBound", json(verdict.mistake_bound));
  print("supportRows", json(verdict.support_rows));
  print("witnessRows", json(verdict.witness_rows));
  print("witnessPoint", json(verdict.witness_point));
}

double time_decide(const Dataset& data, const Request& request) {
  Verdict verdict;
  const double time = best_time(request.repeats, [&] {
    Problem problem(data, request.options);
    check(problem.error());
    Work budget = unlimited_work;
    problem.decide(budget);
    verdict = problem.verdict();
  });
  print_verdict(verdict);
  return time;
}

double time_verdict(const Dataset& data, const Request& request) {
  Result<Verdict> result;
  const double time = best_time(request.repeats, [&] { result = separability(data, request.options); });
  check(result.error);
  print_verdict(result.value);
  return time;
}

double time_predict(const Dataset& data, const Request& request) {
  const Result<Trained> trained = train(data, request.options);
  check(trained.error);
  std::vector<int> predicted(data.rows());
  const double time =
      best_time(request.repeats, [&] { check(predict(trained.value.model, data.x, predicted)); });
  print("positives", std::ranges::count_if(predicted, [](int index) { return index > 0; }));
  return time;
}

double time_seek(const Dataset& data, const Request& request) {
  Problem problem(data, request.options);
  Run run(problem);
  check(run.error());
  History history(run);
  check(history.error());
  Work budget = unlimited_work;
  history.extend(budget);
  const Count updates = run.progress().updates;
  double slowest = 0;
  // Backwards, so that no seek can go on from the one before.
  for (int index = request.seeks; index > 0; --index) {
    const Stop stop{.updates = updates * index / request.seeks};
    slowest = std::max(slowest, best_time(request.repeats, [&] { history.seek(budget, stop); }));
  }
  print("updates", updates);
  print("historyBytes", history.bytes());
  return slowest;
}

}  // namespace

int main(int count, char** arguments) try {
  const std::map<std::string, double (*)(const Dataset&, const Request&)> tasks{{"train", time_train},
                                                                                {"decide", time_decide},
                                                                                {"verdict", time_verdict},
                                                                                {"predict", time_predict},
                                                                                {"seek", time_seek}};
  const std::vector<std::string> words(arguments + 1, arguments + count);
  if (words.size() < 2 || !tasks.contains(words[0])) {
    refuse("Usage: driver train|decide|verdict|predict|seek <file> [name=value ...]");
  }
  Request request;
  for (const std::string& word : std::span(words).subspan(2)) {
    request.set(word.substr(0, word.find('=')), word.substr(word.find('=') + 1));
  }

  std::ifstream file(words[1], std::ios::binary);
  const std::vector<double> shape = read_numbers(file, 3);
  const std::vector<double> x = read_numbers(file, shape[0] * shape[1]);
  const std::vector<double> labels = read_numbers(file, shape[0]);
  const std::vector<int> y(labels.begin(), labels.end());
  const Dataset data{x, static_cast<std::size_t>(shape[1]), y, static_cast<std::size_t>(shape[2])};

  std::cout << '{';
  const double time = tasks.at(words[0])(data, request);
  std::cout << "\"milliseconds\":" << time << "}\n";
} catch (const std::exception& error) {
  refuse(error.what());
}
