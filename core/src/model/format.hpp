#pragma once

#include <array>

#include "farrier/model.hpp"

// The saved form of a model: the key of each member, for reading and writing alike. The keys are spelt out
// so that renaming a member cannot change the format. Each format only adds optional keys and families
// to the one before, so one reader serves them all.

namespace farrier {

inline constexpr const char* formatName = "farrier-model";
/// A change that an older reader would get wrong needs a new version, and a fixture of the old one.
inline constexpr int formatVersion = 3;
inline constexpr std::array modelKinds{"regression", "lasso", "model-average", "kernel", "covariance"};

void eachMember(Matrix& matrix, auto visit) {
  visit("rows", matrix.rows);
  visit("columns", matrix.columns);
  visit("values", matrix.values);
}

void eachMember(PackedDraws& draws, auto visit) {
  visit("count", draws.count);
  visit("lowest", draws.lowest);
  visit("step", draws.step);
  visit("codes", draws.codes);
}

void eachMember(LinearPredictor& linear, auto visit) {
  visit("family", linear.family);
  visit("noiseDf", linear.noiseDf);
  visit("center", linear.center);
  visit("baseline", linear.baseline);
  visit("coefficients", linear.coefficients);
  visit("draws", linear.draws);
  visit("classes", linear.classes);
  visit("baselines", linear.baselines);
  visit("parameters", linear.parameters);
  visit("hasOffset", linear.hasOffset);
}

void eachMember(Warp& warp, auto visit) {
  visit("origin", warp.origin);
  visit("scale", warp.scale);
}

void eachMember(Unexplored& unexplored, auto visit) {
  visit("sd", unexplored.sd);
  visit("usualShare", unexplored.usualShare);
}

void eachMember(GapModel& gaps, auto visit) {
  visit("mean", gaps.mean);
  visit("sd", gaps.sd);
  visit("correlation", gaps.correlation);
}

void eachMember(KernelBasis& kernel, auto visit) {
  visit("centers", kernel.centers);
  visit("widths", kernel.widths);
  visit("warp", kernel.warp);
  visit("unexplored", kernel.unexplored);
}

void eachMember(MultivariateNormal& normal, auto visit) {
  visit("mean", normal.mean);
  visit("covariance", normal.covariance);
  visit("inflation", normal.inflation);
}

void eachMember(EncodedColumn& column, auto visit) {
  visit("name", column.name);
  visit("levels", column.levels);
}

void eachMember(SavedTerm& term, auto visit) {
  visit("kind", term.kind);
  visit("of", term.of);
  visit("learnt", term.learnt);
}

void eachMember(ModelEncoding& encoding, auto visit) {
  visit("outcome", encoding.outcome);
  visit("predictors", encoding.predictors);
  visit("interactions", encoding.interactions);
  visit("offset", encoding.offset);
  visit("exposure", encoding.exposure);
  visit("cluster", encoding.cluster);
  visit("strata", encoding.strata);
  visit("terms", encoding.terms);
  visit("bounds", encoding.bounds);
}

void eachMember(ColumnRanges& ranges, auto visit) {
  visit("lowest", ranges.lowest);
  visit("highest", ranges.highest);
}

void eachMember(SavedClusters& clusters, auto visit) {
  visit("names", clusters.names);
  visit("intercepts", clusters.intercepts);
  visit("draws", clusters.draws);
  visit("grouping", clusters.grouping);
  visit("slopes", clusters.slopes);
}

void eachMember(BaselineHazard& hazard, auto visit) {
  visit("stratum", hazard.stratum);
  visit("times", hazard.times);
  visit("logCumulative", hazard.logCumulative);
  visit("lastTime", hazard.lastTime);
  visit("draws", hazard.draws);
  visit("events", hazard.events);
}

void eachMember(CompetingRisk& risk, auto visit) {
  visit("label", risk.label);
  visit("linear", risk.linear);
  visit("hazards", risk.hazards);
  visit("clusters", risk.clusters);
  visit("otherClusters", risk.otherClusters);
}

void eachMember(Model& model, auto visit) {
  visit("kind", model.kind);
  visit("names", model.names);
  visit("medians", model.medians);
  visit("encoding", model.encoding);
  visit("ranges", model.ranges);
  visit("kernel", model.kernel);
  visit("linear", model.linear);
  visit("normal", model.normal);
  visit("clusters", model.clusters);
  visit("hazards", model.hazards);
  visit("gaps", model.gaps);
  visit("converged", model.converged);
  visit("otherClusters", model.otherClusters);
  visit("competing", model.competing);
}

}  // namespace farrier
