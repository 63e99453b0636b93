#include <doctest/doctest.h>

#include <set>

#include "regression/transitions/sweep.hpp"
#include "transitions/joint_test_bed.hpp"

using namespace farrier;

namespace {

// Of about 3,000 statistics that move, one would pass this by chance in one run of six hundred.
constexpr double largestZScore = 5;

using Names = std::set<std::string_view>;

/// Every transition that is listed for the scenario, or `only` those.
template <Fit F>
void checkInvariance(const Scenario& scenario, const Names& only = {}) {
  const auto drifts = driftsUnder<F>(
      scenario, [&](std::string_view name) { return only.empty() ? name != "all" : only.contains(name); });
  CHECK(!drifts.empty());
  for (const Drift& drift : drifts) {
    INFO(scenario.name(), ": ", drift.transition, ": ", drift.statistic);
    CHECK(drift.zScore < largestZScore);
    // The statistics are of the parameters, which that one leaves alone.
    if (drift.transition != "latent weights") CHECK(drift.moved > 0.1);
    CHECK(drift.tally.accepted > 0);
    CHECK(drift.tally.accepted <= drift.tally.proposed);
    CHECK(drift.fitError < 1e-5);
  }
}

std::vector<Family> familiesWhere(auto holds) {
  std::vector<Family> families;
  for (std::size_t k = 0; k < namesOf(Family{}).size(); ++k) {
    if (holds(definitionOf(static_cast<Family>(k)))) families.push_back(static_cast<Family>(k));
  }
  return families;
}

const auto gaussianGivenWeights = familiesWhere(
    [](const FamilyDefinition& family) { return family.traits.gaussianGiven != GaussianGiven::never; });
const auto withSigma = familiesWhere([](const FamilyDefinition& family) { return family.traits.hasSigma; });
const auto withoutSigma =
    familiesWhere([](const FamilyDefinition& family) { return !family.traits.hasSigma; });
const std::array learntPriors{"normal-gamma", "inverse-gaussian", "spike-slab-lasso", "discrete-mixture"};
const Names ofClusters{"cluster draw", "cluster Hamiltonian", "cluster sd", "cluster shift"};
constexpr int fewer = 6000;

}  // namespace

TEST_CASE("every transition on the rows keeps the posterior, with and without a slab") {
  for (const Family family : gaussianGivenWeights) {
    for (const bool slab : {false, true}) {
      checkInvariance<DenseDesign>({.family = family, .slab = slab, .rows = 4, .replicates = fewer});
      checkInvariance<DenseDesign>({.family = family, .slab = slab},
                                   {"sweep", "rescale noise with tau", "trade sigma for tau", "swap pairs"});
      checkInvariance<DenseDesign>({.family = family, .prior = {.name = "normal"}, .slab = slab},
                                   {"ridge tau"});
    }
    checkInvariance<DenseDesign>({.family = family, .slab = true, .replicates = fewer}, {"all"});
  }
}

TEST_CASE("the transitions on the rows keep it under a fixed tau, a flat intercept or a single row") {
  for (const Family family : withSigma) {
    for (const bool slab : {false, true}) {
      checkInvariance<DenseDesign>({.family = family, .slab = slab, .tauIsFixed = true},
                                   {"rescale noise with sigma"});
      checkInvariance<DenseDesign>(
          {.family = family, .slab = slab, .rows = 9, .flatIntercept = true, .replicates = fewer},
          {"block step"});
    }
  }
  // Only then does a stretch leave some coefficients out of its integral.
  checkInvariance<DenseDesign>({.family = Family::logistic, .slab = true, .rows = 1}, {"stretch log odds"});
}

TEST_CASE("the transitions on the rows keep it under every prior") {
  for (const std::string& name : priorNames())
    checkInvariance<DenseDesign>({.prior = {.name = name}}, {"sweep", "rescale noise with tau"});
  for (const char* name : learntPriors)
    checkInvariance<DenseDesign>({.prior = {.name = name}, .slab = true, .replicates = fewer},
                                 {"sparsity", "sparsity with noise"});
  const Prior withAtom{.name = "discrete-mixture"};
  checkInvariance<DenseDesign>({.prior = withAtom, .tauIsFixed = true, .replicates = fewer});
  checkInvariance<DenseDesign>({.family = Family::logistic, .prior = withAtom, .replicates = fewer},
                               {"stretch log odds", "sparsity with noise"});
}

TEST_CASE("every transition on cross products keeps the posterior") {
  checkInvariance<GramDesign>({.slab = true, .replicates = fewer});
  checkInvariance<GramDesign>(
      {.prior = {.name = "spike-slab-lasso"}, .tauIsFixed = true, .replicates = fewer});
}

TEST_CASE("every transition for any likelihood keeps the posterior, in every family") {
  for (const Family family : withoutSigma)
    checkInvariance<LikelihoodFit>(
        {.family = family, .slab = true, .rows = 12, .extras = true, .replicates = 3000});
  checkInvariance<LikelihoodFit>({.family = Family::poisson, .rows = 12, .replicates = 3000});
}

TEST_CASE("sweeps under frozen weights keep it, where the rows are too few for a quadratic") {
  for (const Family family : withoutSigma) {
    if (definitionOf(family).traits.predictorPerClass) continue;
    checkInvariance<LikelihoodFit>(
        {.family = family, .slab = true, .rows = 8, .extras = true, .learntSlab = true, .replicates = 3000},
        {"frozen weights"});
  }
  checkInvariance<LikelihoodFit>(
      {.family = Family::logistic, .prior = {.name = "discrete-mixture"}, .rows = 8, .replicates = fewer},
      {"frozen weights"});
}

TEST_CASE("the transitions for any likelihood keep it under other priors") {
  for (const char* name : {"laplace", "discrete-mixture", "normal"}) {
    checkInvariance<LikelihoodFit>(
        {.family = Family::logistic, .prior = {.name = name}, .slab = true, .rows = 12, .replicates = 3000});
  }
}

TEST_CASE("the transitions of clusters keep the posterior, in every family that takes them") {
  for (const Family family : withSigma)
    checkInvariance<DenseDesign>({.family = family, .slab = true, .clusters = true, .replicates = fewer},
                                 ofClusters);
  checkInvariance<DenseDesign>({.slab = true, .clusters = true, .replicates = 3000}, {"all"});
  for (const Family family : withoutSigma) {
    if (definitionOf(family).takes("cluster"))
      checkInvariance<LikelihoodFit>({.family = family, .slab = true, .clusters = true, .replicates = 3000},
                                     ofClusters);
  }
}

TEST_CASE("they keep it with correlated slopes and nested groupings") {
  Names wanted = ofClusters;
  wanted.insert({"cluster exchange", "all"});
  checkInvariance<DenseDesign>(
      {.slab = true, .rows = 12, .clusters = true, .slopes = true, .nested = true, .replicates = fewer},
      wanted);
  checkInvariance<LikelihoodFit>({.family = Family::logistic,
                                  .slab = true,
                                  .rows = 12,
                                  .clusters = true,
                                  .slopes = true,
                                  .nested = true,
                                  .replicates = 3000},
                                 wanted);
}

TEST_CASE("the exchange keeps it where the outer grouping has only intercepts") {
  checkInvariance<DenseDesign>({.slab = true, .rows = 12, .clusters = true, .nested = true},
                               {"cluster exchange"});
}

TEST_CASE("every transition keeps the posterior on a sparse design") {
  for (const Family family : {Family::gaussian, Family::logistic})
    checkInvariance<DenseDesign>(
        {.family = family, .slab = true, .rows = 12, .sparse = true, .replicates = fewer});
  for (const Family family : {Family::logistic, Family::poisson, Family::multinomial, Family::cox})
    checkInvariance<LikelihoodFit>(
        {.family = family, .slab = true, .rows = 12, .sparse = true, .replicates = 3000});
}

TEST_CASE("the moves for a rare column, many grades and many classes keep the posterior") {
  for (const Family family : {Family::logistic, Family::poisson})
    checkInvariance<LikelihoodFit>({.family = family, .slab = true, .rows = 12, .rare = true},
                                   {"rare columns"});
  checkInvariance<LikelihoodFit>(
      {.family = Family::ordinal, .slab = true, .rows = 20, .classes = 6, .replicates = fewer},
      {"own Hamiltonian", "own parameters"});
  checkInvariance<LikelihoodFit>(
      {.family = Family::multinomial, .slab = true, .rows = 20, .classes = 7, .replicates = 3000},
      {"joint Hamiltonian"});
}

TEST_CASE("every transition keeps the posterior where columns share a local scale") {
  const Prior withAtom{.name = "discrete-mixture"};
  checkInvariance<DenseDesign>({.rows = 14, .shared = true, .replicates = fewer});
  checkInvariance<DenseDesign>(
      {.family = Family::logistic, .slab = true, .learntSlab = true, .shared = true, .replicates = fewer});
  checkInvariance<GramDesign>({.prior = withAtom, .slab = true, .shared = true, .replicates = fewer});
  checkInvariance<LikelihoodFit>({.family = Family::poisson,
                                  .slab = true,
                                  .rows = 12,
                                  .rare = true,
                                  .shared = true,
                                  .replicates = 3000});
  for (const Family family : {Family::cox, Family::multinomial})
    checkInvariance<LikelihoodFit>(
        {.family = family, .slab = true, .rows = 24, .shared = true, .replicates = 3000});
  checkInvariance<LikelihoodFit>(
      {.family = Family::logistic, .prior = withAtom, .slab = true, .rows = 12, .shared = true},
      {"shared scales"});
}

TEST_CASE("a learnt slab keeps the posterior, alone and among the other transitions") {
  const Names wanted{"slab", "all"};
  checkInvariance<DenseDesign>({.slab = true, .learntSlab = true, .replicates = fewer}, wanted);
  checkInvariance<DenseDesign>(
      {.family = Family::logistic, .slab = true, .learntSlab = true, .replicates = fewer}, wanted);
  checkInvariance<LikelihoodFit>(
      {.family = Family::cox, .slab = true, .rows = 12, .learntSlab = true, .replicates = 3000}, wanted);
  checkInvariance<DenseDesign>({.family = Family::logistic, .slab = true, .learntSlab = true},
                               {"rescale under slab"});
  checkInvariance<LikelihoodFit>(
      {.family = Family::multinomial, .slab = true, .learntSlab = true, .replicates = fewer},
      {"rescale under slab"});
}

TEST_CASE("the test bed notices a transition that is slightly wrong") {
  struct Wrong : Transition<DenseDesign> {
    Wrong() : Transition("wrong", {.passes = Passes::first}) {}

    Tally apply(State& state, DenseDesign& design, const Turn& turn) override {
      state.sigma *= 1.03;
      const Tally tally = Sweep<DenseDesign>(state).apply(state, design, turn);
      state.sigma /= 1.03;
      return tally;
    }
  } wrong;
  CHECK(driftUnder({}, wrong).zScore > largestZScore);
}
