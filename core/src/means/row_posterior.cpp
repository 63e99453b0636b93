#include "means/row_posterior.hpp"

#include <map>

#include "jobs/watch.hpp"

namespace farrier::means {

RowPosterior::RowPosterior(MarginalModel& model, const Hyperposterior& posterior, double level)
    : theta_(level) {
  std::map<double, std::vector<WeightedHyperparameters>> byNoise;
  for (const WeightedHyperparameters& point : posterior.points()) {
    byNoise[point.at.logSigma].push_back(point);
    unit_ += point.probability * std::exp(point.at.logSigma);
  }
  for (const auto& [logSigma, points] : byNoise) {
    double total = 0;
    std::vector<ScaleMixture::Term> terms;
    std::vector<MarginalTable*> tables;
    std::vector<double> logProbabilities;
    for (const auto& [at, probability] : points) {
      total += probability;
      tables.push_back(&model.table(at.sparsity));
      terms.push_back({&tables.back()->prior(), model.data().shift(at.logTau)});
      logProbabilities.push_back(std::log(probability));
    }
    levels_.push_back({std::exp(logSigma) / unit_, total, ScaleMixture(std::move(terms)), std::move(tables),
                       std::move(logProbabilities)});
  }
}

RowSummary RowPosterior::at(double z, double offset) {
  checkpoint();
  theta_.reset(z);
  for (auto& [noise, probability, mixture, tables, logProbabilities] : levels_) {
    if (tables.size() > 1) {
      logWeights_ = logProbabilities;
      for (std::size_t h = 0; h < tables.size(); ++h) {
        logWeights_[h] -= tables[h]->logMarginal(z / noise, mixture.terms()[h].shift - offset);
      }
      mixture.reweigh(logWeights_);
    }
    theta_.add(kernel_.posterior(mixture, z / noise, offset), probability, noise);
  }
  return theta_.summarize();
}

}  // namespace farrier::means
