// Converts between R's values and the core's. R/call.R prepares what goes in, and finishes what comes out.

#include <algorithm>
#include <cpp11.hpp>
#include <cpp11/declarations.hpp>
#include <new>

// After cpp11, which keeps R from defining macros such as `length`.
#include <R_ext/Rdynload.h>
#include <R_ext/Visibility.h>

#include "native/call.hpp"

namespace {

using namespace farrier::host;
using cpp11::safe;

std::string textOf(SEXP text) { return safe[Rf_translateCharUTF8](text); }

/// Borrows R's memory, which the caller's options keep alive.
template <class T>
Array<T> arrayOf(SEXP from) {
  const auto* first = static_cast<const T*>(safe[DATAPTR_RO](from));
  Array<T> array{{first, static_cast<std::size_t>(Rf_xlength(from))}};
  if (Rf_isMatrix(from))
    array.shape = {static_cast<std::size_t>(Rf_nrows(from)), static_cast<std::size_t>(Rf_ncols(from))};
  return array;
}

Value fromR(SEXP from, const std::string& option);

Value fromList(const cpp11::list& from, const std::string& option) {
  const cpp11::sexp names = from.attr("names");
  List list;
  Record record;
  for (R_xlen_t i = 0; i < from.size(); ++i) {
    if (names == R_NilValue) {
      list.push_back(fromR(from[i], option));
    } else {
      const std::string name = textOf(STRING_ELT(names, i));
      record.members.push_back({name, fromR(from[i], option.empty() ? name : option)});
    }
  }
  return names == R_NilValue ? Value{std::move(list)} : Value{std::move(record)};
}

Value fromTexts(SEXP from, const std::string& option) {
  Texts texts;
  for (const SEXP text : cpp11::strings(from)) {
    if (text == NA_STRING) throw farrier::Error("invalid-option", option + " must not hold NA.");
    texts.push_back(textOf(text));
  }
  if (Rf_inherits(from, "farrier_model") && texts.size() == 1) return {SavedModel{std::move(texts[0])}};
  return {std::move(texts)};
}

Value fromR(SEXP from, const std::string& option) {
  switch (TYPEOF(from)) {
    case NILSXP:
      return {};
    case LGLSXP:
      if (Rf_xlength(from) == 1 && LOGICAL_ELT(from, 0) != NA_LOGICAL) return {LOGICAL_ELT(from, 0) != 0};
      return {arrayOf<int>(from)};
    case INTSXP:
      return {arrayOf<int>(from)};
    case REALSXP:
      return {arrayOf<double>(from)};
    case RAWSXP:
      return {arrayOf<std::uint8_t>(from)};
    case STRSXP:
      return fromTexts(from, option);
    case VECSXP:
      return fromList(from, option);
    default:
      throw farrier::Error("invalid-option",
                           option + " cannot hold a value of type " + Rf_type2char(TYPEOF(from)) + '.');
  }
}

struct ToR {
  cpp11::sexp operator()(const Value& value) const { return std::visit(*this, value.held); }
  cpp11::sexp operator()(std::monostate /*nothing*/) const { return R_NilValue; }
  cpp11::sexp operator()(bool value) const { return cpp11::as_sexp(value); }
  cpp11::sexp operator()(double value) const { return cpp11::as_sexp(value); }
  cpp11::sexp operator()(const std::string& text) const { return cpp11::as_sexp(text); }
  cpp11::sexp operator()(const Texts& texts) const { return cpp11::as_sexp(texts); }
  cpp11::sexp operator()(const Doubles& array) const { return copy(array, REALSXP, REAL); }
  cpp11::sexp operator()(const Floats& array) const { return copy(array, REALSXP, REAL); }
  cpp11::sexp operator()(const Integers& array) const { return copy(array, INTSXP, INTEGER); }
  cpp11::sexp operator()(const Array<std::uint8_t>& array) const { return copy(array, RAWSXP, RAW); }

  cpp11::sexp operator()(const SavedModel& model) const {
    cpp11::sexp text = cpp11::as_sexp(model.json);
    text.attr("class") = "farrier_model";
    return text;
  }

  cpp11::sexp operator()(const List& items) const {
    const cpp11::sexp list = safe[Rf_allocVector](VECSXP, std::ssize(items));
    for (R_xlen_t i = 0; i < std::ssize(items); ++i) SET_VECTOR_ELT(list, i, (*this)(items[i]));
    return list;
  }

  cpp11::sexp operator()(const Record& record) const {
    cpp11::sexp list = safe[Rf_allocVector](VECSXP, std::ssize(record.members));
    Texts names;
    for (const auto& [name, value] : record.members) {
      SET_VECTOR_ELT(list, std::ssize(names), (*this)(value));
      names.push_back(name);
    }
    list.attr("names") = (*this)(names);
    list.attr("struct") = (*this)(record.type);
    return list;
  }

  template <class T>
  static cpp11::sexp copy(const Array<T>& array, SEXPTYPE type, auto start) {
    cpp11::sexp vector = safe[Rf_allocVector](type, std::ssize(array.items));
    std::ranges::copy(array.items, start(vector));
    if (array.shape)
      vector.attr("dim") = {static_cast<int>(array.shape->rows), static_cast<int>(array.shape->columns)};
    return vector;
  }
};

Value failure(const std::string& code, const std::string& message, List choices = {}) {
  return {Record{{{"code", {code}}, {"message", {message}}, {"choices", {std::move(choices)}}}, "Error"}};
}

List choicesOf(const farrier::Question& question) {
  List choices;
  for (const auto& [label, option, value] : question.choices()) {
    Value answer = std::visit([](const auto& held) { return Value{held}; }, value);
    choices.push_back({Record{{{"label", {label}}, {"option", {option}}, {"value", std::move(answer)}}}});
  }
  return choices;
}

Value resultOrFailure(SEXP function, SEXP options, SEXP report) {
  // cpp11 turns an interrupt, or an error in `report`, into an exception. It stops the core's threads on its
  // way out, and END_CPP11 then lets R carry on from there.
  const auto onProgress = [&](const farrier::Progress& progress) {
    cpp11::check_user_interrupt();
    if (report != R_NilValue) cpp11::function{report}(progress.fraction, progress.stage);
    return true;
  };
  try {
    return call(cpp11::as_cpp<std::string>(function), fromR(options, ""), onProgress);
  } catch (const farrier::Question& question) {
    return failure(question.code(), question.what(), choicesOf(question));
  } catch (const farrier::Error& error) {
    return failure(error.code(), error.what());
  } catch (const std::bad_alloc&) {
    return failure("too-large", "There is not enough memory for this analysis.");
  }
}

SEXP callCore(SEXP function, SEXP options, SEXP report) {
  BEGIN_CPP11
  return ToR{}(resultOrFailure(function, options, report));
  END_CPP11
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): R looks for this name.
extern "C" attribute_visible void R_init_farrier(DllInfo* library) {
  static const R_CallMethodDef entries[] = {{"call_core", reinterpret_cast<DL_FUNC>(&callCore), 3}, {}};
  R_registerRoutines(library, nullptr, entries, nullptr, nullptr);
  R_useDynamicSymbols(library, FALSE);
}
