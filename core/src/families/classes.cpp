#include "families/classes.hpp"

#include <algorithm>

#include "data/columns.hpp"
#include "families/calibration.hpp"
#include "numerics/scalar.hpp"
#include "support/checks.hpp"

namespace farrier {

std::vector<double> classWeights(const Outcome& outcome) {
  std::vector<double> weights(outcome.classes);
  for (int i = 0; i < outcome.rows(); ++i) weights[static_cast<int>(outcome.y[i])] += outcome.weight(i);
  return weights;
}

int likeliestClass(const Matrix& probabilities, int row) {
  int likeliest = 0;
  for (int k = 1; k < probabilities.columns; ++k)
    likeliest = probabilities(row, k) > probabilities(row, likeliest) ? k : likeliest;
  return likeliest;
}

void ClassFamily::check(Outcome& outcome) const {
  requireEach("y", outcome.y, phrase("a class: a whole number from 0 to {}", mostClasses - 1),
              [](double y) { return isCount(y) && y < mostClasses; });
  requireVaried(outcome.y);
  outcome.classes = 1 + static_cast<int>(std::ranges::max(outcome.y));
  const std::vector<double> weights = classWeights(outcome);
  const auto empty = std::ranges::find(weights, 0);
  if (empty == weights.end()) return;
  refuse("y", phrase("the classes 0 to {}, with none empty", outcome.classes - 1),
         "no row of class " + std::to_string(empty - weights.begin()), "invalid-data");
}

double ClassFamily::draw(Values eta, const Noise& noise, Random& random) const {
  const std::vector<double> chances = probabilities(eta, noise.own);
  double left = random.uniform();
  int k = 0;
  while (k + 1 < std::ssize(chances) && (left -= chances[k]) > 0) ++k;
  return k;
}

Scored ClassFamily::score(const HeldOut& heldOut) const {
  const Outcome& outcome = heldOut.outcome;
  const Matrix& chances = *heldOut.probabilities;
  std::vector<double> given;
  std::vector<double> right;
  std::vector<double> squares;
  for (int i = 0; i < outcome.rows(); ++i) {
    squares.push_back(0);
    for (int k = 0; k < outcome.classes; ++k)
      squares.back() += square(chances(i, k) - (k == outcome.y[i] ? 1 : 0));
    given.push_back(chances(i, kindOfRow(outcome, i)));
    right.push_back(likeliestClass(chances, i) == outcome.y[i] ? 1 : 0);
  }
  const Linearized loss = logLoss(std::vector<double>(given.size(), 1), given, outcome.weights);
  ClassScores scores{.logLoss = toScore(loss),
                     .accuracy = toScore(meanLoss(right, outcome.weights)),
                     .brier = toScore(meanLoss(squares, outcome.weights)),
                     .calibrationSlope = calibrationSlope(heldOut, Family::multinomial, logOfChance)};
  scoreRanking(heldOut, scores);
  return {scores, loss};
}

}  // namespace farrier
