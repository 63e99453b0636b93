#include "lasso/held_out.hpp"

namespace farrier::lasso {

HeldOutRows::HeldOutRows(const Matrix& x, const Outcome& outcome, const Folds& folds, int fold)
    : outcome_(selectRows(outcome, folds.heldOut(fold))), weight_(outcome_.totalWeight()) {
  const FamilyDefinition& family = definitionOf(outcome.family);
  if (family.traits.coupled && !family.traits.predictorPerClass) {
    training_ = folds.training(fold);
    trainingOutcome_ = selectRows(outcome, training_);
    trainingLikelihood_ = family.likelihood(trainingOutcome_);
    x_ = x;
    outcome_ = outcome;
  } else {
    x_ = selectRows(x, folds.heldOut(fold));
  }
  likelihood_ = family.likelihood(outcome_);
}

double HeldOutRows::error(const Solution& solution, const Standardization& standardization) const {
  const std::vector<double> eta = linearPredictor(solution, x_, standardization, outcome_);
  double loss = -likelihood_->value(eta, solution.own) - likelihood_->remainder(solution.own);
  if (trainingLikelihood_) loss += trainingLikelihood_->value(selectEntries(eta, training_), solution.own);
  constexpr double worst = 1e290;
  return (loss < worst ? loss : worst) / weight_ * (definitionOf(outcome_.family).traits.hasSigma ? 2 : 1);
}

}  // namespace farrier::lasso
