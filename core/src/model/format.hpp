#pragma once

#include <array>

#include "farrier/model.hpp"

// The saved form of a model: the key of each member, for reading and writing alike. The keys are spelt out
// so that renaming a member cannot change the format. Format 2 only adds optional keys and families to
// format 1.

namespace farrier {

inline constexpr const char* formatName = "farrier-model";
/// A change that an older reader would get wrong needs a new version, and a fixture of the old one.
inline constexpr int formatVersion = 2;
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
}

void eachMember(KernelBasis& kernel, auto visit) {
  visit("centers", kernel.centers);
  visit("widths", kernel.widths);
}

void eachMember(MultivariateNormal& normal, auto visit) {
  visit("mean", normal.mean);
  visit("covariance", normal.covariance);
}

void eachMember(EncodedColumn& column, auto visit) {
  visit("name", column.name);
  visit("levels", column.levels);
}

void eachMember(ModelEncoding& encoding, auto visit) {
  visit("outcome", encoding.outcome);
  visit("predictors", encoding.predictors);
}

void eachMember(ColumnRanges& ranges, auto visit) {
  visit("lowest", ranges.lowest);
  visit("highest", ranges.highest);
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
}

}  // namespace farrier
