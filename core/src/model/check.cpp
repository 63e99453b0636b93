#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <span>
#include <string_view>

#include "families/catalogue.hpp"
#include "families/classes.hpp"
#include "farrier/model.hpp"
#include "model/damage.hpp"
#include "model/parts.hpp"
#include "support/checks.hpp"

namespace farrier {
namespace {

/// Parameters that do not vary take no bytes, so a small file could otherwise unpack to any size.
constexpr double mostUnpackedValues = 1e8;

void expect(bool holds, std::string_view part, std::string_view rule) {
  if (!holds) refuseDamaged(part, rule);
}

void expectNumbers(std::string_view part, std::span<const double> values, double count) {
  const bool finite = std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
  expect(static_cast<double>(values.size()) == count && finite, part, show(count) + " finite numbers");
}

void expectMatrix(std::string_view part, const Matrix& matrix, int columns) {
  expect(matrix.rows > 0 && matrix.columns == columns, part, "a matrix of " + show(columns) + " columns");
  expectNumbers(part, matrix.values, static_cast<double>(matrix.rows) * columns);
}

void checkDraws(const std::string& part, const PackedDraws& draws, double parameters) {
  expect(draws.count > 0 && draws.count * parameters <= mostUnpackedValues, part + ".count",
         "from 1 to " + show(std::floor(mostUnpackedValues / parameters)));
  expectNumbers(part + ".lowest", draws.lowest, parameters);
  expectNumbers(part + ".step", draws.step, parameters);
  expect(std::ranges::all_of(draws.step, [](double step) { return step >= 0; }), part + ".step",
         "at least 0");
  const double bytes =
      2.0 * draws.count * (parameters - static_cast<double>(std::ranges::count(draws.step, 0)));
  expect(static_cast<double>(draws.codes.size()) == bytes, part + ".codes", show(bytes) + " bytes");
}

void checkLinear(const LinearPredictor& linear, int columns) {
  const FamilyDefinition& family = definitionOf(linear.family);
  const int classes = linear.classes.value_or(0);
  expect(!family.traits.hasClasses || (classes >= 2 && classes <= mostClasses), "linear.classes",
         "from 2 to " + show(mostClasses));
  const double predictors = family.predictors(classes);
  const auto own = static_cast<double>(family.ownNames(classes).size());
  expectNumbers("linear.center", linear.center, columns);
  expectNumbers("linear.coefficients", linear.coefficients, predictors * columns);
  expect(std::isfinite(linear.baseline), "linear.baseline", "finite");
  expectNumbers("linear.baselines", linear.baselines.value_or(std::vector{0.0}), predictors);
  expectNumbers("linear.parameters", linear.parameters.value_or(std::vector<double>{}), own);
  const double df = linear.noiseDf.value_or(0);
  expect(!family.takes("noiseDf") || (df > 0 && std::isfinite(df)), "linear.noiseDf", "greater than 0");
  if (!linear.draws) return;
  const PackedDraws& draws = *linear.draws;
  const double ofEta = predictors * (columns + 1);
  checkDraws("linear.draws", draws, ofEta + (family.traits.hasSigma ? 1 : 0) + own);
  if (!family.traits.hasSigma) return;
  const auto place = static_cast<std::size_t>(ofEta);
  const double highest = draws.lowest[place] + draws.step[place] * std::numeric_limits<std::uint16_t>::max();
  expect(draws.lowest[place] > -500 && highest < 500, "log sigma", "between -500 and 500");
}

/// The draws of other parts go with those of the coefficients, one for one.
void checkMatchingDraws(const std::string& part, const PackedDraws& draws, std::size_t parameters,
                        const Model& model) {
  expect(model.linear && model.linear->draws && model.linear->draws->count == draws.count, part + ".count",
         "that of linear.draws");
  checkDraws(part, draws, static_cast<double>(parameters));
}

void checkHazards(const Model& model) {
  const bool needed = model.linear && definitionOf(model.linear->family).takes("times");
  expect(needed == (model.hazards && !model.hazards->empty()), "hazards",
         "present under cox, and only there");
  if (!needed) return;
  double values = 0;
  for (const BaselineHazard& hazard : *model.hazards) {
    expect(std::ranges::is_sorted(hazard.times), "hazards.times", "in order");
    expectNumbers("hazards.logCumulative", hazard.logCumulative, static_cast<double>(hazard.times.size()));
    if (hazard.events) {
      expectNumbers("hazards.events", *hazard.events, static_cast<double>(hazard.times.size()));
      expect(std::ranges::all_of(*hazard.events, [](double count) { return count > 0; }), "hazards.events",
             "above 0");
    }
    if (!hazard.draws) continue;
    checkMatchingDraws("hazards.draws", *hazard.draws, hazard.times.size(), model);
    values += hazard.draws->count * static_cast<double>(hazard.times.size());
  }
  expect(values <= mostUnpackedValues, "hazards.draws", "at most " + show(mostUnpackedValues) + " values");
}

void checkClusters(const SavedClusters& clusters, const Model& model) {
  const std::size_t components = componentsOf(clusters);
  const std::size_t count = clusters.names.size() * components;
  expectNumbers("clusters.intercepts", clusters.intercepts, static_cast<double>(count));
  checkMatchingDraws("clusters.draws", clusters.draws, count + components * (components + 1) / 2, model);
  for (const std::string& name : clusters.slopes.value_or(Labels()))
    expect(!model.kernel && std::ranges::count(model.names, name) > 0, "clusters.slopes", "among the names");
}

void checkCompeting(const std::vector<CompetingRisk>& risks, const Model& model) {
  const auto drawsOf = [](const LinearPredictor& linear) { return linear.draws ? linear.draws->count : 0; };
  expect(model.hazards && !model.kernel && risks.size() <= 8, "competing", "at most 8, and only under cox");
  for (const CompetingRisk& risk : risks) {
    checkModel(modelOfCause(model, risk));
    expect(risk.linear.family == model.linear->family && drawsOf(risk.linear) == drawsOf(*model.linear) &&
               risk.hazards.size() == model.hazards->size(),
           "each of competing", "of the model's family, draws and strata");
  }
}

void checkGaps(const GapModel& gaps, int inputs) {
  expectNumbers("gaps.mean", gaps.mean, inputs);
  expectNumbers("gaps.sd", gaps.sd, inputs);
  if (!gaps.correlation) return;
  expectMatrix("gaps.correlation", *gaps.correlation, inputs);
  expect(gaps.correlation->rows == inputs, "gaps.correlation", "square");
}

void checkKernel(const KernelBasis& kernel, int inputs) {
  expectMatrix("kernel.centers", kernel.centers, inputs);
  expectNumbers("kernel.widths", kernel.widths, inputs);
  expect(std::ranges::min(kernel.widths) > 0, "kernel.widths", "greater than 0");
  if (!kernel.warp) return;
  expectNumbers("kernel.warp.origin", kernel.warp->origin, inputs);
  expectNumbers("kernel.warp.scale", kernel.warp->scale, inputs);
}

}  // namespace

void checkModel(const Model& model) {
  const int inputs = static_cast<int>(model.names.size());
  const std::set<std::string_view> distinct(model.names.begin(), model.names.end());
  expect(inputs > 0 && distinct.size() == inputs, "names", "distinct, and at least one");
  expect(model.linear.has_value() != model.normal.has_value(), "exactly one of linear and normal", "present");
  if (model.medians) expectNumbers("medians", *model.medians, inputs);
  if (model.ranges) {
    expectNumbers("ranges.lowest", model.ranges->lowest, inputs);
    expectNumbers("ranges.highest", model.ranges->highest, inputs);
  }
  if (model.gaps) checkGaps(*model.gaps, inputs);
  if (model.kernel) checkKernel(*model.kernel, inputs);
  if (model.linear) checkLinear(*model.linear, model.kernel ? model.kernel->centers.rows : inputs);
  expect(model.clusters || !model.otherClusters, "otherClusters", "present only with clusters");
  for (const SavedClusters* clusters : groupingsOf(model)) checkClusters(*clusters, model);
  checkHazards(model);
  if (model.competing) checkCompeting(*model.competing, model);
  if (model.normal) {
    expectNumbers("normal.mean", model.normal->mean, inputs);
    expectMatrix("normal.covariance", model.normal->covariance, inputs);
    expect(model.normal->covariance.rows == inputs, "normal.covariance", "square");
    if (model.normal->inflation) expectNumbers("normal.inflation", *model.normal->inflation, inputs);
  }
}

}  // namespace farrier
