#pragma once

#include "families/definition.hpp"

namespace farrier {

/// What the families of several classes share. y is 0, 1, ..., and no class is empty.
class ClassFamily : public FamilyDefinition {
 public:
  using FamilyDefinition::FamilyDefinition;

  void check(Outcome& outcome) const final;
  double draw(Values eta, const Noise& noise, Random& random) const final;
  int kindOfRow(const Outcome& outcome, int row) const final { return static_cast<int>(outcome.y[row]); }
  Scored score(const HeldOut& heldOut) const final;

 protected:
  /// Fills in `auc`, and `concordance` if the classes have an order.
  virtual void scoreRanking(const HeldOut& heldOut, ClassScores& scores) const = 0;
};

inline constexpr int mostClasses = 50;

int likeliestClass(const Matrix& probabilities, int row);

/// The weight of the rows in each class.
std::vector<double> classWeights(const Outcome& outcome);

}  // namespace farrier
