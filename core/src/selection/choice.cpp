#include "selection/choice.hpp"

#include <algorithm>

#include "accuracy/plan.hpp"
#include "accuracy/pooling.hpp"
#include "data/columns.hpp"
#include "families/catalogue.hpp"
#include "numerics/ordering.hpp"
#include "support/phrase.hpp"

namespace farrier {
namespace {

/// With many rows any difference is beyond its standard error, so this share of the full model's gain may go.
constexpr double negligibleShare = 0.01;

const char* criterionOf(const Scored& scored) {
  const NumericScores* numeric = std::get_if<NumericScores>(&scored.scores);
  if (numeric == nullptr) return "logLoss";
  return numeric->deviance ? "deviance" : "rmse";
}

Message verdictOn(const Selection& selection, bool reachesFull) {
  const std::string names = listNames(indicesUpTo(selection.size), selection.selected);
  if (!reachesFull) {
    return phrase(
        "No list of up to {} predicts as well as the full model, so the effects are spread over more "
        "columns. The best list has {} of them. Raise `maxSize` to try longer ones.",
        selection.path.name.size(), selection.size);
  }
  if (selection.size == 0)
    return phrase("None of the shrunk columns is needed to predict as well as the full model.");
  if (selection.size == 1)
    return phrase("A short list of one column predicts as well as the full model: {}.", names);
  return phrase("A short list of {} columns predicts as well as the full model: {}.", selection.size, names);
}

}  // namespace

bool chooseSize(const CrossValidateOptions& options, const std::vector<FoldResult>& results,
                Selection& selection) {
  const Outcome outcome = outcomeOf(options);
  const Folds folds = planFolds(options, outcome);
  const auto scoreOf = [&](int method) {
    const MethodAccuracy pooled = gather(folds, results, method, outcome.classes);
    return definitionOf(outcome.family).score({outcome, pooled.predictions, pooled.probabilities, true});
  };
  const Scored full = scoreOf(0);
  selection.folds = static_cast<int>(results.size());
  selection.criterion = criterionOf(full);
  selection.full = toScore(full.loss);
  SelectionPath& path = selection.path;
  std::optional<int> shortest;
  for (int size = 0; size + 1 < std::ssize(results[0].predictions); ++size) {
    const Linearized loss = scoreOf(size + 1).loss;
    const Score score = toScore(loss);
    const Score difference = toScore(loss - full.loss);
    if (size == 0) {
      selection.empty = score;
    } else {
      path.score.push_back(score.estimate);
      path.se.push_back(score.se);
      path.difference.push_back(difference.estimate);
      path.differenceSe.push_back(difference.se);
    }
    const double gain = selection.empty.estimate - selection.full.estimate;
    if (!shortest && difference.estimate <= std::max(difference.se, negligibleShare * gain)) shortest = size;
  }
  selection.size = shortest.value_or(std::ranges::min_element(path.score) - path.score.begin() + 1);
  return shortest.has_value();
}

void describePath(std::vector<std::string> names, const std::vector<std::vector<std::string>>& ofFolds,
                  bool reachesFull, Selection& selection) {
  SelectionPath& path = selection.path;
  path.name = std::move(names);
  for (std::vector<double>* scores : {&path.score, &path.se, &path.difference, &path.differenceSe})
    scores->resize(path.name.size());
  selection.size = std::min(selection.size, static_cast<int>(path.name.size()));
  selection.selected.assign(path.name.begin(), path.name.begin() + selection.size);
  for (int k = 0; k < std::ssize(path.name); ++k) {
    double folds = 0;
    for (const std::vector<std::string>& own : ofFolds) {
      const auto found = std::ranges::find(own, path.name[k]);
      folds += found != own.end() && found - own.begin() < std::max(selection.size, k + 1) ? 1 : 0;
    }
    path.agreement.push_back(folds / static_cast<double>(ofFolds.size()));
  }
  selection.verdict = verdictOn(selection, reachesFull);
  if (!reachesFull) selection.warnings.push_back({"no-short-list", selection.verdict});
}

}  // namespace farrier
