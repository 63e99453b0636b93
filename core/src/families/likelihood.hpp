#pragma once

#include <cmath>
#include <functional>
#include <memory>
#include <ranges>
#include <span>
#include <utility>

#include "families/outcome.hpp"

namespace farrier {

using Values = std::span<const double>;

/// The log likelihood of one outcome, for a whole linear predictor, since Cox's is not a sum over rows.
/// `eta` includes any offset, and holds each class in turn if each has its own. `own` is the family's
/// parameters, each of which may take any real value. An object may keep scratch space, so give each chain
/// one.
class Likelihood {
 public:
  virtual ~Likelihood() = default;

  /// Without the terms that do not depend on eta. Minus infinity, or NaN, where it overflows.
  virtual double value(Values eta, Values own) const = 0;
  /// The same, with its gradient in eta and minus the diagonal of its Hessian.
  virtual double expand(Values eta, Values own, std::span<double> score,
                        std::span<double> curvature) const = 0;
  virtual bool isSumOverRows() const { return false; }
  /// If it is: `expand` for these rows alone.
  virtual double expandRows(std::span<const std::uint32_t> /*rows*/, Values /*eta*/, Values /*own*/,
                            std::span<double> /*score*/, std::span<double> /*curvature*/) const {
    return 0;
  }
  /// Only where the family has many parameters of its own: `value` plus `remainder`, with its gradient in
  /// them.
  virtual double expandOwn(Values /*eta*/, Values /*own*/, std::span<double> /*slopes*/) const { return 0; }
  /// Those other terms, less the log likelihood of a perfect fit if there is one. So -2 (value + remainder)
  /// is the deviance.
  virtual double remainder(Values /*own*/) const { return 0; }
  /// Only where a row has several predictors. Minus the Hessian between two of them is minus the product of
  /// their entries in the result, at the point that has this `score`. It writes the diagonal to match.
  virtual std::vector<double> coupling(Values /*score*/, std::span<double> /*curvature*/) const { return {}; }
  /// Visits each predictor with its likelihood given the others, less a constant. A visit may change that
  /// predictor in `eta`.
  virtual void forEachPredictor(Values /*eta*/,
                                const std::function<void(int, const Likelihood&)>& visit) const {
    visit(0, *this);
  }
};

/// A row's log likelihood is `value` - `power` log(`divisor`), where the divisor is from 1 to 4.
struct RowTerms {
  double value;
  double score;
  double curvature;
  double divisor = 1;
  double power = 0;
};

/// In terms of the less likely side, so that nothing cancels when a row is predicted almost surely.
inline RowTerms logisticTerms(double logOdds, double successes, double trials) {
  const double surprises = logOdds > 0 ? trials - successes : successes;
  const double odds = std::exp(-std::abs(logOdds));
  const double chance = odds / (1 + odds);
  const double excess = surprises - trials * chance;
  return {-surprises * std::abs(logOdds), logOdds > 0 ? -excess : excess, trials * chance * (1 - chance),
          1 + odds, trials};
}

/// A weighted sum of rows' log likelihoods. One logarithm serves many rows whose power comes to 1.
class RowSum {
 public:
  void add(const RowTerms& row, double weight) {
    sum_ += weight * row.value;
    if (row.power == 0) return;
    if (weight * row.power != 1) {
      sum_ -= weight * row.power * std::log(row.divisor);
    } else if ((product_ *= row.divisor) > 1e300) {
      sum_ -= std::log(std::exchange(product_, 1));
    }
  }

  double total() const { return sum_ - std::log(product_); }

 private:
  double sum_ = 0;
  double product_ = 1;
};

/// For a likelihood that is a weighted sum over rows. `Derived::termsGiven(own)` returns a function of a row
/// and its eta. It is inlined, so what `value` does not use is not computed.
template <class Derived>
class RowLikelihood : public Likelihood {
 public:
  /// `outcome` must outlive this.
  explicit RowLikelihood(const Outcome& outcome) : outcome(outcome) {}

  double value(Values eta, Values own) const override {
    const auto terms = static_cast<const Derived&>(*this).termsGiven(own);
    RowSum sum;
    for (int i = 0; i < outcome.rows(); ++i) sum.add(terms(i, eta[i]), outcome.weight(i));
    return sum.total();
  }

  double expand(Values eta, Values own, std::span<double> score, std::span<double> curvature) const override {
    return expandEach(std::views::iota(0, outcome.rows()), eta, own, score, curvature);
  }

  bool isSumOverRows() const final { return true; }
  double expandRows(std::span<const std::uint32_t> rows, Values eta, Values own, std::span<double> score,
                    std::span<double> curvature) const final {
    return expandEach(rows, eta, own, score, curvature);
  }

 protected:
  const Outcome& outcome;

 private:
  double expandEach(auto rows, Values eta, Values own, std::span<double> score,
                    std::span<double> curvature) const {
    const auto terms = static_cast<const Derived&>(*this).termsGiven(own);
    RowSum sum;
    for (const auto place : rows) {
      const int i = static_cast<int>(place);
      const RowTerms row = terms(i, eta[i]);
      const double weight = outcome.weight(i);
      sum.add(row, weight);
      score[i] = weight * row.score;
      curvature[i] = weight * row.curvature;
    }
    return sum.total();
  }
};

}  // namespace farrier
