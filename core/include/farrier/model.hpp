#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "farrier/family.hpp"
#include "farrier/types.hpp"

// What a fit keeps in order to predict. docs/prediction.md describes the format as it is saved.

namespace farrier {

/// Posterior draws at 16 bits each: draw `s` of parameter `k` is `lowest[k] + step[k] * code`.
struct PackedDraws {
  int count = 0;
  std::vector<double> lowest;
  std::vector<double> step;
  /// Base64 of little-endian codes: `count` for each parameter whose step is not 0, in turn.
  std::vector<std::uint8_t> codes;
};

/// η = `baseline` + Σ `coefficients[j]` × (x[j] − `center[j]`), in the data's own units.
struct LinearPredictor {
  Family family = Family::gaussian;
  /// Under `studentT` only.
  std::optional<double> noiseDf;
  std::vector<double> center;
  double baseline = 0;
  std::vector<double> coefficients;
  /// Of the coefficients, the baselines, log σ if the family has it, and `parameters`. A lasso has none.
  std::optional<PackedDraws> draws;
  /// Under `ordinal` and `multinomial`.
  std::optional<int> classes;
  /// Under `multinomial`, one for each class in place of `baseline`. `coefficients` then has each class in
  /// turn.
  std::optional<std::vector<double>> baselines;
  /// The family's own: log θ; or the first cutpoint, with `x` at `center`, and the logs of the gaps to the
  /// others.
  std::optional<std::vector<double>> parameters;
  /// Whether it was fitted with an offset.
  std::optional<bool> hasOffset;
};

/// Evens out an input as asinh((x − origin) / scale). One whose scale is 0 stays as it is.
struct Warp {
  PlainNumbers origin;
  PlainNumbers scale;
};

/// What a curve may do where there are no data, which its kernels cannot express.
struct Unexplored {
  /// Of the curve far from every centre.
  double sd = 0;
  /// The share of that variance which is usual among the training rows, and so is not added.
  double usualShare = 0;
};

/// Column k of the basis is exp(−½ Σ ((x[d] − centers[k][d]) / widths[d])²), after any `warp` of both.
struct KernelBasis {
  Matrix centers;
  std::vector<double> widths;
  std::optional<Warp> warp;
  std::optional<Unexplored> unexplored;
};

/// How the columns of `x` varied in training, from which a gap in a new row is judged.
struct GapModel {
  std::vector<double> mean;
  std::vector<double> sd;
  /// Absent for more than 100 columns.
  std::optional<Matrix> correlation;
};

/// What to put for a number that is given as a limit, such as "<0.14" or "4+". `"half"` is half of an upper
/// limit, and any lower limit itself.
enum class BoundRule : std::uint8_t { half, limit, labels, missing };
constexpr auto namesOf(BoundRule) { return std::array{"half", "limit", "labels", "missing"}; }

struct MultivariateNormal {
  std::vector<double> mean;
  Matrix covariance;
  /// For each column, how much the variance of a filled value grows because the covariance is an estimate.
  std::optional<std::vector<double>> inflation;
};

/// A column of the file that a model was fitted to. It is categorical if it has `levels`.
struct EncodedColumn {
  std::string name;
  /// The first is the reference level.
  std::optional<std::vector<std::string>> levels;
};

/// Makes some of the columns of `x` from one or more predictors.
struct SavedTerm {
  /// Such as "number", "category" or "product".
  std::string kind;
  /// The names of its predictors.
  std::vector<std::string> of;
  /// What it took from the training rows. Its kind says what these numbers mean.
  std::vector<double> learnt = {};
};

/// How the columns of a file became those of `x` and `y`.
struct ModelEncoding {
  std::optional<EncodedColumn> outcome;
  std::vector<EncodedColumn> predictors;
  /// Pairs of the predictors' names. The products of their terms follow the predictors' own, pair after pair.
  std::optional<std::vector<std::vector<std::string>>> interactions;
  /// The columns that played these parts. An exposure is an offset of its logarithm.
  std::optional<std::string> offset;
  std::optional<std::string> exposure;
  std::optional<std::string> cluster;
  std::optional<std::string> strata;
  /// In the order of the columns of `x`. Left out, each predictor stands as it is, and each interaction is a
  /// plain product.
  std::optional<std::vector<SavedTerm>> terms;
  /// If training had numbers such as "<0.14".
  std::optional<BoundRule> bounds;
};

/// The least and the greatest value of each column of `x` in the training rows.
struct ColumnRanges {
  std::vector<double> lowest;
  std::vector<double> highest;
};

/// The random intercepts of the clusters that were met in training.
struct SavedClusters {
  std::vector<std::string> names;
  /// They are followed by the clusters' slopes in each of `slopes`.
  std::vector<double> intercepts;
  /// Of those, and then of their sd or, with slopes, each row of the Cholesky factor of their covariance.
  PackedDraws draws;
  /// Its name, which for a table is that of its column.
  std::optional<std::string> grouping = {};
  /// The columns of `x` whose slopes vary, each taken about its `center`.
  std::optional<std::vector<std::string>> slopes = {};
};

/// One stratum's cumulative hazard at η = 0, which steps up at each of `times`.
struct BaselineHazard {
  std::optional<std::string> stratum;
  std::vector<double> times;
  /// Its logarithm, at the mean coefficients.
  std::vector<double> logCumulative;
  /// The longest time in training, whether or not it ended in an event.
  double lastTime = 0;
  /// Of `logCumulative`, one for each draw of the coefficients.
  std::optional<PackedDraws> draws;
  /// How many events each step stands for, which says how sure it is. Left out, one each.
  std::optional<std::vector<double>> events;
};

/// The Cox model of an event that would keep the modelled one from happening.
struct CompetingRisk {
  std::optional<std::string> label = {};
  LinearPredictor linear;
  std::vector<BaselineHazard> hazards;
  std::optional<SavedClusters> clusters = {};
  std::optional<std::vector<SavedClusters>> otherClusters = {};
};

/// What a fit keeps in order to predict. In JavaScript it is plain JSON: store it with `JSON.stringify`. It
/// holds `linear` (on the columns of `kernel`, if there is one) or `normal`, never both.
struct Model {
  /// The function that made it: "regression", "lasso", "model-average", "kernel" or "covariance".
  std::string kind;
  /// The columns of `x`.
  std::vector<std::string> names;
  /// One per name. If present, `predict` uses them in place of missing values (NaN).
  std::optional<std::vector<double>> medians;
  /// If present, `linear` acts on the columns exp(−½ Σ ((x[d] − centers[k][d]) / widths[d])²).
  std::optional<KernelBasis> kernel;
  std::optional<LinearPredictor> linear;
  /// In a covariance model, in place of `linear`.
  std::optional<MultivariateNormal> normal;
  /// From an analysis of a table.
  std::optional<ModelEncoding> encoding;
  /// With these, `predict` flags rows that lie outside them.
  std::optional<ColumnRanges> ranges;
  std::optional<SavedClusters> clusters;
  /// Under `cox`, one for each stratum.
  std::optional<std::vector<BaselineHazard>> hazards;
  /// If present, `predict` fills each missing value from the rest of its row, and widens the intervals.
  std::optional<GapModel> gaps;
  /// Present only if it is false.
  std::optional<bool> converged;
  /// The groupings after the first, which is `clusters`.
  std::optional<std::vector<SavedClusters>> otherClusters;
  std::optional<std::vector<CompetingRisk>> competing;
};

/// Throws "invalid-model" unless the parts of the model fit together and its numbers are finite.
void checkModel(const Model& model);

/// The JSON that the site, the command and the JavaScript library save and read.
std::string writeModel(const Model& model);
/// Reads any format up to this release's, and checks the model.
Model readModel(std::string_view json);

struct PredictOptions {
  /// From `fitRegression`, `fitLasso`, `fitModelAverage` or `fitKernel`.
  Model model;
  /// One row per prediction. It may be sparse.
  Matrix x;
  /// The columns of `x`, which may then be in any order and include others. Left out, they are the model's.
  std::optional<std::vector<std::string>> names;
  /// The probability of each interval.
  /// @label Interval level
  double level = 0.95;
  /// Whether to give the intervals, which take nearly all of the time.
  bool intervals = true;
  /// Added to the linear predictor. A model that was fitted with one needs it. Zeros give rates per unit.
  std::optional<std::vector<double>> offset;
  /// A label for each row. Rows of a cluster that was not in training, or all if this is left out, belong to
  /// a new cluster, and their intervals allow for how clusters differ.
  std::optional<Labels> cluster;
  /// With `times`, if the model has strata: a label for each row.
  std::optional<Labels> strata;
  /// Under `cox`: the times at which to give `survival`.
  std::optional<std::vector<double>> times;
  /// The rows' labels in the model's groupings, in order, after any `cluster`. One with no labels, or left
  /// out, is taken as new.
  std::vector<ClusterTerm> groupings = {};
};

/// A row that is predicted from values unlike any in training.
struct OutsideRange {
  /// From 0.
  int row = 0;
  /// The column that is furthest outside.
  std::string name;
};

/// Each array has one entry per row of `x`. Intervals are equal-tailed. A lasso has none.
struct Prediction {
  /// The expected `y`. Under `logistic`, the probability of a success; under `cox`, the hazard over that at
  /// the training means; under `multinomial`, the most probable class.
  std::vector<double> mean;
  /// With `upper`, an interval for that mean.
  std::optional<std::vector<double>> lower;
  std::optional<std::vector<double>> upper;
  /// With `predictiveUpper`, an interval for a new observation. For measurements and counts.
  std::optional<std::vector<double>> predictiveLower;
  std::optional<std::vector<double>> predictiveUpper;
  Family family = Family::gaussian;
  double level = 0;
  /// For a curve, the rows beyond the training range. Otherwise, those far beyond it.
  std::vector<OutsideRange> outside;
  std::vector<Warning> warnings;
  /// Under `ordinal` and `multinomial`: a row per row of `x`, and a column per class.
  std::optional<Matrix> probabilities;
  /// With `times`: the chance of no event by then, with a row per row of `x` and a column per time.
  std::optional<Matrix> survival;
  std::optional<Matrix> survivalLower, survivalUpper;
  /// Under competing events, the chance that the modelled one has happened by then. `survival` is then the
  /// chance that none has.
  std::optional<Matrix> incidence, incidenceLower, incidenceUpper;
};

/// Predicts new rows from a saved model. Nothing in it is random.
Prediction predict(const PredictOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
