#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "perceptron/options.hpp"
#include "perceptron/progress.hpp"

// How the types that embind has no plain JavaScript value for cross the boundary.
namespace perceptron::wasm {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Float64Array)
EMSCRIPTEN_DECLARE_VAL_TYPE(Int32Array)
EMSCRIPTEN_DECLARE_VAL_TYPE(Terms)

// A window on the module's memory. It is empty once that memory grows.
template <class Number>
val view_of(std::span<Number> numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

// Unless specialised below, a value crosses as embind has it.
template <class Value>
struct Crossing {
  using Js = Value;
  static Js to_js(const Value& value) { return value; }
  static Value from_js(const Js& value) { return value; }
};

// A count is a number and not a BigInt. Infinity is a count that is never reached.
template <class Integer>
  requires std::same_as<Integer, Count> || std::same_as<Integer, std::uint64_t>
struct Crossing<Integer> {
  using Js = double;
  static Js to_js(Integer count) { return static_cast<double>(count); }
  static Integer from_js(Js count) {
    return count < 9e18 ? static_cast<Integer>(std::max(count, 0.0)) : Stop::never;
  }
};

// The names in an error only ever go out.
template <>
struct Crossing<const char*> {
  using Js = std::string;
  static Js to_js(const char* name) { return name; }
  static const char* from_js(const Js& /*name*/) { return ""; }
};

template <class Number, class TypedArray>
struct CopiedNumbers {
  using Js = TypedArray;
  static Js to_js(const std::vector<Number>& numbers) {
    return Js(view_of(std::span(numbers)).template call<val>("slice"));
  }
  static std::vector<Number> from_js(const val& numbers) {
    return emscripten::convertJSArrayToNumberVector<Number>(numbers);
  }
};

template <>
struct Crossing<std::vector<double>> : CopiedNumbers<double, Float64Array> {};

template <>
struct Crossing<std::vector<int>> : CopiedNumbers<int, Int32Array> {};

template <>
struct Crossing<std::vector<Term>> {
  using Js = Terms;
  static Js to_js(const std::vector<Term>& terms) {
    Js list(val::array());
    for (std::size_t index = 0; index < terms.size(); ++index) list.set(index, val::array(terms[index]));
    return list;
  }
  static std::vector<Term> from_js(const Js& list) {
    std::vector<Term> terms(list["length"].as<std::size_t>());
    for (std::size_t index = 0; index < terms.size(); ++index) {
      terms[index] = Crossing<Term>::from_js(list[index]);
    }
    return terms;
  }
};

template <>
struct Crossing<std::optional<Count>> {
  using Js = std::optional<double>;
  static Js to_js(const std::optional<Count>& count) {
    return count ? Js(Crossing<Count>::to_js(*count)) : std::nullopt;
  }
  static std::optional<Count> from_js(const Js& count) {
    return count ? std::optional(Crossing<Count>::from_js(*count)) : std::nullopt;
  }
};

template <class Value, Value fallback>
struct Crossing<Defaulted<Value, fallback>> : Crossing<Value> {};

// The getter and the setter that embind needs for a member.
template <auto member>
struct Accessors;

template <class Owner, class Value, Value Owner::* member>
struct Accessors<member> {
  using Js = Crossing<Value>::Js;
  static Js get(const Owner& owner) { return Crossing<Value>::to_js(owner.*member); }
  static void set(Owner& owner, const Js& value) { owner.*member = Crossing<Value>::from_js(value); }
};

template <auto member, class Owner>
void field(emscripten::value_object<Owner>& object, const char* name) {
  object.field(name, &Accessors<member>::get, &Accessors<member>::set);
}

template <auto member, class Owner>
void property(const emscripten::class_<Owner>& object, const char* name) {
  object.property(name, &Accessors<member>::get, &Accessors<member>::set);
}

}  // namespace perceptron::wasm
