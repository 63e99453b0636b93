#pragma once

#include <map>
#include <optional>

#include "terms/term.hpp"

namespace farrier::terms {

/// The most cells that a design made from a table may store.
inline constexpr double mostDesignCells = 20'000'000;

void requireDesignSize(const char* what, double rows, double columns);

/// A term for each predictor, and then a product for each interaction, with nothing learnt yet.
std::vector<SavedTerm> termsOf(const ModelEncoding& encoding);

/// The encoding of columns that are all numbers.
ModelEncoding numbersNamed(std::span<const std::string> names);

/// Turns a table's predictors into the columns of a design, by all the terms of an encoding. `inputs` has a
/// column for each predictor: its numbers, or each row's place among its levels, with NaN for a gap.
class Coding {
 public:
  struct Term {
    const TermKind* kind;
    /// Places among the predictors.
    std::vector<int> of;
    /// Its columns in the design.
    int first;
    int count;
  };

  /// Throws "invalid-model" unless the terms fit the predictors. Each must come after its factors' own.
  explicit Coding(ModelEncoding encoding);
  /// That of a saved model, with its medians. Without an encoding, each of its columns is a number.
  explicit Coding(const Model& model);

  /// Learns every term from the training rows, and with `fillsGaps` every column's median. Returns their
  /// design, and gives `unfilled` the same with its gaps left open.
  Matrix learn(const Matrix& inputs, bool fillsGaps, Matrix* unfilled = nullptr);
  /// The design of any rows. Without medians, it has NaN wherever a gap leaves a cell unknown.
  Matrix make(const Matrix& inputs) const;
  /// Sets what the terms ask of the prior, given the training rows and their design in `fit.x`.
  void shapePrior(const Matrix& inputs, RegressionOptions& fit) const;

  const ModelEncoding& encoding() const { return encoding_; }
  const std::vector<std::string>& names() const { return names_; }
  const std::vector<Term>& terms() const { return terms_; }
  const Term& ownTerm(int predictor) const { return terms_[ownTerms_[predictor]]; }
  /// The term that bends a predictor's own, or null.
  const Term* curveOf(int predictor) const;
  /// How many numbers a row of the design needs, where a category needs only one.
  double storedWidth() const;
  std::vector<Line> linesOf(const Term& term) const;
  /// One for each of `names`, if gaps are filled.
  std::optional<std::vector<double>> medians() const;

  /// The encoding that asks a table only for what these columns need. A category keeps all its levels, so
  /// that one which was not chosen is still told from one which was never seen.
  ModelEncoding encodingFor(std::span<const std::string> columns) const;

 private:
  /// Calls `visit` with each term's place and factors.
  void forEachTerm(const Matrix& inputs, auto visit) const;
  /// With any median that is known for its gaps.
  void makeColumn(int place, Factors of, int column, std::span<double> out) const;
  /// Sparse if the inputs are, or if it would have too many cells.
  Matrix emptyDesign(const Matrix& inputs) const;

  ModelEncoding encoding_;
  std::vector<Term> terms_;
  /// For each predictor, the place of its own term.
  std::vector<int> ownTerms_;
  std::map<int, int> curves_;
  std::vector<std::string> names_;
  /// NaN for a column that a short list has dropped.
  std::vector<double> medians_;
};

}  // namespace farrier::terms
