#include "families/multinomial_likelihood.hpp"

#include <algorithm>

#include "families/bernoulli.hpp"
#include "numerics/scalar.hpp"
#include "numerics/vectors.hpp"

namespace farrier {

double MultinomialLikelihood::value(Values eta, Values /*own*/) const {
  const std::size_t rows = outcome_.rows();
  highest_.assign(rows, -infinity);
  totals_.assign(rows, 0);
  odds_.assign(eta.begin(), eta.end());
  for (std::size_t start = 0; start < eta.size(); start += rows) {
    keepGreater(eta.subspan(start, rows), highest_);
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
  const std::size_t rows = outcome_.rows();
  // A chance is its odds times the first. Times the second, they give the score of a class that did not
  // occur.
  std::vector<double> toChance(rows), toScore(rows);
  for (int i = 0; i < outcome_.rows(); ++i) {
    toChance[i] = 1 / totals_[i];
    toScore[i] = -outcome_.weight(i) * toChance[i];
  }
  for (std::size_t start = 0; start < eta.size(); start += rows) {
    const Values odds = Values(odds_).subspan(start, rows);
    multiply(odds, toScore, score.subspan(start));
    const std::span<double> bends = curvature.subspan(start, rows);
    std::ranges::fill(bends, -1);
    addScaled(odds, 1, toChance, bends);
    multiply(bends, score.subspan(start), bends);
  }
  for (int i = 0; i < outcome_.rows(); ++i)
    score[static_cast<std::size_t>(outcome_.y[i]) * rows + i] += outcome_.weight(i);
  return sum;
}

std::vector<double> MultinomialLikelihood::coupling(Values score, std::span<double> curvature) const {
  std::vector<double> entries(score.size());
  std::size_t place = 0;
  for (int k = 0; k < outcome_.classes; ++k) {
    for (int i = 0; i < outcome_.rows(); ++i, ++place) {
      const double weight = outcome_.weight(i);
      const double chance = weight > 0 ? (k == outcome_.y[i] ? 1 : 0) - score[place] / weight : 0;
      entries[place] = std::sqrt(weight) * chance;
      curvature[place] = weight * chance * (1 - chance);
    }
  }
  return entries;
}

// Given the others, a class is a logistic outcome with an offset. Sums over the classes before and after each
// one keep the whole pass linear in their number.
void MultinomialLikelihood::forEachPredictor(Values eta,
                                             const std::function<void(int, const Likelihood&)>& visit) const {
  const std::size_t rows = outcome_.rows();
  value(eta, {});
  const std::vector<double> unit = highest_;
  std::vector<double> after(eta.size());
  for (std::size_t place = eta.size() - rows; place-- > 0;)
    after[place] = after[place + rows] + odds_[place + rows];
  std::vector<double> before(rows), rest(rows), isClass(rows);
  for (int k = 0; k < outcome_.classes; ++k) {
    for (std::size_t i = 0; i < rows; ++i) {
      rest[i] = unit[i] + std::log(before[i] + after[k * rows + i]);
      isClass[i] = outcome_.y[i] == k ? 1 : 0;
    }
    visit(k, BernoulliLikelihood(outcome_, isClass, rest));
    for (std::size_t i = 0; i < rows; ++i) rest[i] = eta[k * rows + i] - unit[i];
    exponentiate(rest);
    addScaled(rest, 1, before);
  }
}

}  // namespace farrier
