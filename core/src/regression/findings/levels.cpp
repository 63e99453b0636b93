#include "regression/findings/levels.hpp"

#include "diagnostics/clarity.hpp"
#include "jobs/watch.hpp"
#include "numerics/vectors.hpp"

namespace farrier {
namespace {

constexpr int mostSetAside = 10;

struct Label {
  LevelEffect effect;
  /// Of its contrast with the reference.
  std::vector<double> draws;
};

/// Compares each label with the rows of all the others.
void compareLabels(std::vector<Label>& labels, const RegressionPosterior& posterior, double essTail) {
  const double level = posterior.context.settings.level;
  std::vector<double> total(posterior.draws.count());
  double shares = 0;
  for (const auto& [effect, draws] : labels) {
    addScaled(draws, effect.share, total);
    shares += effect.share;
  }
  for (auto& [effect, draws] : labels) {
    checkpoint();
    Series contrast{.scale = posterior.context.outcomeScale};
    for (std::size_t s = 0; s < draws.size(); ++s) {
      contrast.values.push_back(
          static_cast<float>((shares * draws[s] - total[s]) / (shares - effect.share) / contrast.scale));
    }
    effect.effect = contrast.summary(level);
    effect.lfsr = contrast.falseSignRate();
    effect.clarity = clarityOf(effect.lfsr, posterior.draws.signEss(contrast, essTail), level);
  }
}

/// One odd label makes all the others differ from their rest. So the most distinct is set aside, and the
/// others are compared again. Returns the levels that stand out.
std::vector<int> peelLabels(std::vector<Label> labels, const RegressionPosterior& posterior, double essTail) {
  const auto sureness = [](const Label& label) {
    const Summary& effect = label.effect.effect;
    return std::pair(label.effect.clarity, effect.sd > 0 ? std::abs(effect.mean) / effect.sd : 0);
  };
  std::vector<int> odd;
  while (labels.size() > 2 && odd.size() < mostSetAside) {
    const auto surest = std::ranges::max_element(labels, {}, sureness);
    if (surest->effect.clarity != Clarity::clear) break;
    odd.push_back(surest->effect.level);
    labels.erase(surest);
    compareLabels(labels, posterior, essTail);
  }
  for (const Label& label : labels) {
    if (label.effect.clarity == Clarity::clear) odd.push_back(label.effect.level);
  }
  return odd;
}

void addCategory(const RegressionPosterior& posterior, const Coefficients& coefficients, int category,
                 int predictor, std::vector<LevelEffect>& all) {
  const RegressionContext& context = posterior.context;
  LevelEffect effect{.category = category, .share = 1};
  if (posterior.predictors() > 1) effect.class_ = predictor;
  std::vector<Label> labels{{effect, std::vector<double>(posterior.draws.count())}};
  double essTail = infinity;
  for (const int j : context.categories[category]) {
    const int entry = predictor * context.x.columns + j;
    ++effect.level;
    labels[0].effect.share -= effect.share = context.columns.center[j];
    labels.push_back({effect, posterior.coefficient(entry).all()});
    essTail = std::min(essTail, coefficients.essTail[entry]);
  }
  std::erase_if(labels, [](const Label& label) { return label.effect.share < 1e-9; });
  if (labels.size() < 2) return;
  compareLabels(labels, posterior, essTail);
  const std::vector<int> odd = peelLabels(labels, posterior, essTail);
  for (const Label& label : labels)
    all.emplace_back(label.effect).standsOut = std::ranges::count(odd, label.effect.level) > 0;
}

}  // namespace

std::vector<LevelEffect> levelEffects(const RegressionPosterior& posterior,
                                      const Coefficients& coefficients) {
  std::vector<LevelEffect> all;
  for (int predictor = 0; predictor < posterior.predictors(); ++predictor) {
    for (int category = 0; category < std::ssize(posterior.context.categories); ++category)
      addCategory(posterior, coefficients, category, predictor, all);
  }
  return all;
}

}  // namespace farrier
