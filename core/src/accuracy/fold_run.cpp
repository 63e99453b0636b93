#include <utility>

#include "accuracy/fitters.hpp"
#include "accuracy/fold_data.hpp"
#include "accuracy/fold_run.hpp"

namespace farrier {

/// Runs each of the methods in turn.
struct FoldRun::State {
  State(CrossValidateOptions options, const std::optional<ModelEncoding>& encoding, int fold)
      : fold(fold), data(std::move(options), encoding, fold) {
    inFold(fold, [&] { fitter = comparedMethods()[0].start(data); });
  }

  double advance() {
    const auto remaining = comparedMethods().subspan(result.predictions.size());
    if (remaining.empty()) return 1;
    if (!fitter) fitter = remaining[0].start(data);
    const double share = fitter->advance();
    if (share < 1) return finished + remaining[0].share * share;
    record(std::exchange(fitter, nullptr)->result());
    return remaining.size() == 1 ? 1 : finished += remaining[0].share;
  }

  void record(Fitted fitted) {
    if (result.predictions.empty()) result.settings = fitted.settings.value();
    result.converged &= fitted.converged;
    result.warnings.insert(result.warnings.end(), fitted.warnings.begin(), fitted.warnings.end());
    data.predictWith(std::move(fitted.model), result);
  }

  int fold;
  FoldData data;
  std::unique_ptr<Fitter> fitter;
  double finished = 0;
  FoldResult result;
};

FoldRun::FoldRun(CrossValidateOptions options, const std::optional<ModelEncoding>& encoding, int fold)
    : state_(std::make_unique<State>(std::move(options), encoding, fold)) {}

FoldRun::~FoldRun() = default;

double FoldRun::advance() {
  return inFold(state_->fold, [&] { return state_->advance(); });
}

FoldResult FoldRun::result() const { return state_->result; }

}  // namespace farrier
