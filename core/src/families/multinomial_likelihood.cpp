#include "families/multinomial_likelihood.hpp"

#include <algorithm>

#include "numerics/scalar.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

/// Given the others, a class is a logistic outcome with an offset.
class ClassAgainstRest final : public RowLikelihood<ClassAgainstRest> {
 public:
  /// `rest` is the log of the sum of exp(eta) over the other classes.
  ClassAgainstRest(const Outcome& outcome, int which, Values rest)
      : RowLikelihood(outcome), which_(which), rest_(rest) {}

  auto termsGiven(Values /*own*/) const {
    return [this](int i, double eta) {
      return logisticTerms(eta - rest_[i], outcome.y[i] == which_ ? 1 : 0, 1);
    };
  }

 private:
  int which_;
  Values rest_;
};

}  // namespace

double MultinomialLikelihood::value(Values eta, Values /*own*/) const {
  const std::size_t rows = outcome_.rows();
  highest_.assign(rows, -infinity);
  totals_.assign(rows, 0);
  odds_.assign(eta.begin(), eta.end());
  for (std::size_t start = 0; start < eta.size(); start += rows) {
    for (std::size_t i = 0; i < rows; ++i) highest_[i] = std::max(highest_[i], eta[start + i]);
  }
  for (std::size_t start = 0; start < eta.size(); start += rows) {
    const std::span ofClass = std::span(odds_).subspan(start, rows);
    addScaled(highest_, -1, ofClass);
    exponentiate(ofClass);
    addScaled(ofClass, 1, totals_);
  }
  double sum = 0;
  for (int i = 0; i < outcome_.rows(); ++i)
    sum += outcome_.weight(i) *
           (eta[static_cast<std::size_t>(outcome_.y[i]) * rows + i] - highest_[i] - std::log(totals_[i]));
  return sum;
}

double MultinomialLikelihood::expand(Values eta, Values own, std::span<double> score,
                                     std::span<double> curvature) const {
  const double sum = value(eta, own);
  std::size_t place = 0;
  for (int k = 0; k < outcome_.classes; ++k) {
    for (int i = 0; i < outcome_.rows(); ++i, ++place) {
      const double chance = odds_[place] / totals_[i];
      score[place] = outcome_.weight(i) * ((k == outcome_.y[i] ? 1 : 0) - chance);
      curvature[place] = outcome_.weight(i) * chance * (1 - chance);
    }
  }
  return sum;
}

// Sums over the classes before and after each one keep the whole pass linear in their number.
void MultinomialLikelihood::forEachPredictor(Values eta,
                                             const std::function<void(int, const Likelihood&)>& visit) const {
  const std::size_t rows = outcome_.rows();
  std::vector<double> after(eta.size(), -infinity);
  for (std::size_t place = eta.size() - rows; place-- > 0;)
    after[place] = logSum(after[place + rows], eta[place + rows]);
  std::vector<double> before(rows, -infinity);
  std::vector<double> rest(rows);
  for (int k = 0; k < outcome_.classes; ++k) {
    for (std::size_t i = 0; i < rows; ++i) rest[i] = logSum(before[i], after[k * rows + i]);
    visit(k, ClassAgainstRest(outcome_, k, rest));
    for (std::size_t i = 0; i < rows; ++i) before[i] = logSum(before[i], eta[k * rows + i]);
  }
}

}  // namespace farrier
