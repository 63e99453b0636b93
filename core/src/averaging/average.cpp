#include "averaging/average.hpp"

#include <algorithm>
#include <cmath>

#include "model/draws.hpp"

namespace farrier::averaging {

Average::Average(const ModelSpace& space, int bestModels, Random random)
    : space_(&space),
      null_(space),
      mostLeaders_(bestModels),
      random_(random),
      included_(space.columns()),
      first_(space.columns()),
      second_(space.columns()),
      drawn_(savedDrawCount),
      replaceAt_(savedDrawCount) {}

void Average::addEnumerated(const Subset& subset) {
  const Evidence evidence = space_->prior.evidence(subset.fit());
  add(subset, evidence, evidence.logBayesFactor + space_->logSizePrior[subset.fit().size]);
}

void Average::addSampled(const Subset& subset) { add(subset, space_->prior.evidence(subset.fit()), 0); }

void Average::add(const Subset& subset, const Evidence& evidence, double logWeight) {
  ++visits_;
  if (logWeight > logUnit_ + 100) changeUnit(logWeight);
  const double weight = std::exp(logWeight - logUnit_);
  const auto [size, unexplained] = subset.fit();
  metExactFit_ |= unexplained == leastUnexplained && size + 1 < space_->prior.freedom();
  total_ += weight;
  if (size >= sizes_.size()) sizes_.resize(size + 1);
  sizes_[size] += weight;
  addMoments(subset, evidence, weight);
  rank(subset, evidence, weight);
  if (total_ > nextReplacement_) offerToDraws(subset);
}

void Average::changeUnit(double logUnit) {
  const double factor = std::exp(logUnit_ - logUnit);
  logUnit_ = logUnit;
  for (std::vector<double>* sums : {&included_, &first_, &second_, &sizes_, &replaceAt_}) {
    for (double& sum : *sums) sum *= factor;
  }
  for (double* sum : {&total_, &noiseVariance_, &nextReplacement_}) *sum *= factor;
  for (Leader& leader : leaders_) leader.weight *= factor;
}

/// Given s, a coefficient's mean, its variance over sigma^2, and the residual sum of squares all lie the
/// share s of the way from the null model's least-squares values to this model's.
void Average::addMoments(const Subset& subset, const Evidence& evidence, double weight) {
  const auto meanProduct = [&](double a0, double a1, double b0, double b1) {
    return a0 * b0 + (a0 * (b1 - b0) + b0 * (a1 - a0)) * evidence.meanS +
           (a1 - a0) * (b1 - b0) * evidence.meanSquaredS;
  };
  const double nullNoise = null_.residual() / (space_->prior.freedom() - 2);
  const double noise = nullNoise * subset.fit().unexplained;
  noiseVariance_ += weight * std::lerp(nullNoise, noise, evidence.meanS);
  for (int k = 0; k < subset.members().size(); ++k) {
    const bool forced = k < null_.members().size();
    const double nullValue = forced ? null_.coefficient(k) : 0;
    const double value = subset.coefficient(k);
    const int j = subset.members()[k];
    included_[j] += weight;
    first_[j] += weight * std::lerp(nullValue, value, evidence.meanS);
    second_[j] +=
        weight * (meanProduct(nullValue, value, nullValue, value) +
                  meanProduct(nullNoise, noise, forced ? null_.inflation(k) : 0, subset.inflation(k)));
  }
}

/// A model joins the leaders at its first visit or never, so each leader's weight is complete.
void Average::rank(const Subset& subset, const Evidence& evidence, double weight) {
  constexpr double rounding = 1e-6;
  const double logPosterior = evidence.logBayesFactor + space_->logSizePrior[subset.fit().size];
  if (leaders_.size() == mostLeaders_ && logPosterior < leaders_.back().logPosterior - rounding) return;
  std::vector<int> columns(subset.chosen().begin(), subset.chosen().end());
  std::sort(columns.begin(), columns.end());
  for (Leader& leader : leaders_) {
    if (leader.model.columns != columns) continue;
    leader.weight += weight;
    return;
  }
  const RankedModel model{.columns = columns,
                          .logBayesFactor = evidence.logBayesFactor,
                          .rSquared = 1 - std::clamp(subset.residual(), 0.0, 1.0)};
  const auto below = [&](const Leader& leader) { return leader.logPosterior < logPosterior - rounding; };
  leaders_.insert(std::ranges::find_if(leaders_, below), {model, logPosterior, weight});
  if (leaders_.size() > mostLeaders_) leaders_.pop_back();
}

/// Reservoir sampling: a model that arrives at total weight W is still held at W' with probability W / W'.
void Average::offerToDraws(const Subset& subset) {
  for (int slot = 0; slot < drawn_.size(); ++slot) {
    if (total_ <= replaceAt_[slot]) continue;
    drawn_[slot].assign(subset.chosen().begin(), subset.chosen().end());
    replaceAt_[slot] = total_ / random_.uniform();
  }
  nextReplacement_ = std::ranges::min(replaceAt_);
}

/// The leaders' joint weight is shared out by their exact odds, which counts of visits give only roughly.
std::vector<RankedModel> Average::bestModels() const {
  double weight = 0;
  double logOdds = -infinity;
  for (const Leader& leader : leaders_) {
    weight += leader.weight;
    logOdds = logSum(logOdds, leader.logPosterior);
  }
  std::vector<RankedModel> models;
  for (const Leader& leader : leaders_) {
    RankedModel& model = models.emplace_back(leader.model);
    model.probability = std::min(weight / total_, 1.0) * std::exp(leader.logPosterior - logOdds);
    for (const int j : model.columns) model.names.push_back(space_->names[j]);
  }
  return models;
}

void Average::describe(ModelAverageFit& fit) const {
  const auto& center = space_->standardization.center;
  const auto& scale = space_->standardization.scale;
  fit.coefficients.name = space_->names;
  fit.intercept = center.back();
  for (int j = 0; j < space_->columns(); ++j) {
    const double unit = scale.back() / scale[j];
    const double mean = first_[j] / total_;
    fit.coefficients.mean.push_back(unit * mean);
    fit.coefficients.sd.push_back(unit * std::sqrt(std::max(second_[j] / total_ - mean * mean, 0.0)));
    fit.coefficients.inclusion.push_back(included_[j] / total_);
    fit.intercept -= unit * mean * center[j];
  }
  fit.sigma = scale.back() * std::sqrt(noiseVariance_ / total_ * (space_->data.rows - 1));
  for (const double weight : sizes_) fit.sizeProbability.push_back(weight / total_);
  fit.bestModels = bestModels();
  fit.visits = visits_;
}

}  // namespace farrier::averaging
