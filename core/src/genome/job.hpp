#pragma once

#include <optional>

#include "diagnostics/draw_store.hpp"
#include "genome/plan.hpp"
#include "genome/report.hpp"
#include "genome/shape.hpp"
#include "genome/shard.hpp"
#include "genome/shared_tau.hpp"

namespace farrier::genome {

/// Has its shards load their blocks, learn the prior's tail, and then sample until the goal is reached. Its
/// pieces are the blocks, so `correlations` gives only their sizes.
class SummaryJob {
 public:
  using Options = SummaryOptions;
  using Task = Shard;

  explicit SummaryJob(SummaryOptions options);

  ShardSetup takeSetup() const { return plan_.setup; }
  Batch<ShardOrder> next(std::vector<ShardAnswer> answers);
  SummaryFit result() { return report(plan_, std::move(findings_)); }

 private:
  using Next = Batch<ShardOrder>;

  Next afterLoading(std::vector<ShardAnswer> answers);
  Next afterExploring(const std::vector<ShardAnswer>& answers);
  Next start(double tail, double tau, double spread);
  Next afterSampling(const std::vector<ShardAnswer>& answers);
  Next afterChecking(const std::vector<ShardAnswer>& answers);
  Next sampleOn();
  Next batchOf(ShardOrder order);

  Plan plan_;
  ShapeSearch shape_;
  Duty duty_ = Duty::load;
  /// How many blocks each shard has been given, at most.
  int loaded_ = 0;
  /// Warm-up included.
  int iteration_ = 0;
  int nextCheck_;
  double expectedIterations_;
  std::vector<SharedTau> taus_;
  std::vector<double> steps_;
  /// For each chain, of log tau and the heritability.
  std::vector<DrawStore> stores_;
  Findings findings_;
};

}  // namespace farrier::genome
