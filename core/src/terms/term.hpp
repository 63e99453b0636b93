#pragma once

#include <span>
#include <string>
#include <vector>

#include "farrier/regression.hpp"

// A term makes columns of a design from one or more of a table's predictors. Its kind holds no state: all
// that it learns is in a `SavedTerm`, so the same code serves a fit, each of its folds and a later
// prediction.

namespace farrier::terms {

/// A predictor, as a term sees it.
struct Factor {
  const EncodedColumn* variable = nullptr;
  /// For each row, its number or its place among the levels. NaN is a gap.
  std::span<const double> values;
  /// The columns that the predictor's own term has made, with any medians filled in. Empty for that term
  /// itself.
  std::vector<std::string> names;
  std::vector<std::span<const double>> columns;
  /// The place of the first of those in the design.
  int first = 0;
};

using Factors = std::span<const Factor* const>;

inline std::string nameOfLevel(const EncodedColumn& category, std::size_t level) {
  return category.name + '=' + (*category.levels)[level];
}

/// A row of the table of coefficients.
struct Line {
  std::string name;
  /// Which of the term's columns it reports, or -1 for none.
  int column = -1;
  /// If it reports none, why.
  const char* status = nullptr;
};

class TermKind {
 public:
  /// `name` is saved in models, and so must never change.
  TermKind(const char* name, int factors) : name(name), factors(factors) {}
  virtual ~TermKind() = default;

  /// One for each of its columns. Only the factors' `variable` and `names` are set.
  virtual std::vector<std::string> names(Factors of, std::span<const double> learnt) const = 0;
  /// What its coding takes from the training rows. `given` is what the term held before, such as its size.
  virtual std::vector<double> learn(Factors /*of*/, std::span<const double> /*given*/) const { return {}; }
  /// Why a new row cannot have this value, or null if it can.
  virtual const char* faultOf(double /*value*/) const { return nullptr; }
  /// Whether a saved term has all that `make` will read.
  virtual bool accepts(Factors /*of*/, std::span<const double> learnt) const { return learnt.empty(); }
  /// Writes one of its columns, with NaN where a gap leaves it unknown.
  virtual void make(Factors of, std::span<const double> learnt, int column, std::span<double> out) const = 0;
  /// What stands for a gap in one of its columns under the rule `median`. NaN if it has no values.
  virtual double typical(std::span<const double> column) const;
  /// Tells a fit how to lay the prior on its columns, which start at `first`. By default each gets its own.
  virtual void shapePrior(Factors /*of*/, std::span<const double> /*learnt*/, int /*first*/,
                          RegressionOptions& /*fit*/) const {}
  /// If its column is the logarithm of its predictor, what is added to that first, such as "1 + ".
  virtual const char* logarithmOf() const { return nullptr; }
  /// How its coefficients are reported. By default, a line for each column.
  virtual std::vector<Line> lines(Factors of, std::span<const double> learnt) const;

  const char* const name;
  const int factors;
};

/// Null if there is none of that name.
const TermKind* kindNamed(const std::string& name);

}  // namespace farrier::terms
