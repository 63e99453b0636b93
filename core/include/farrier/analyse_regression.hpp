#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "farrier/cross_validate.hpp"
#include "farrier/predictive_check.hpp"
#include "farrier/regression.hpp"
#include "farrier/select_predictors.hpp"
#include "farrier/table.hpp"

namespace farrier {

enum class WeightKind : std::uint8_t { counts, sampling };
constexpr auto namesOf(WeightKind) { return std::array{"counts", "sampling"}; }

using ColumnOrColumns = std::variant<ColumnName, ColumnNames>;
using LabelOrLabels = std::variant<std::string, std::vector<std::string>>;

struct OutcomeOptions {
  /// The distribution of the outcome. By default it follows from `status`, `trials`, `exposure` or
  /// `levels`, or else from the outcome's name and values.
  /// @label Family
  std::optional<Family> family;
  /// The class whose probability is modelled, or the `status` that is an event. By default it goes by what
  /// the labels mean, such as "case" or "died".
  /// @flag Event
  std::optional<std::string> event;
  /// The outcome's classes, the lowest first. Grades in text need it. It makes `"ordinal"` the default
  /// family.
  /// @flag Order of the grades
  std::optional<std::vector<std::string>> levels;
  /// Whether a weight is how often its row occurred, or only its relative importance. By default, weights
  /// with fractions are sampling weights.
  /// @flag The weights are
  std::optional<WeightKind> weightsAre;
  /// The `status` that means no event, or several. Any other status is a competing event. By default it goes
  /// by what the labels mean, such as "censored" or 0.
  /// @flag Censored
  std::optional<LabelOrLabels> censored;
};

/// Each names a column, which is then not a predictor. A row with no value in it is left out.
struct RoleOptions {
  /// Whether each time in `y` ended in the event or was censored. It makes `"cox"` the default family.
  /// @flag Status
  std::optional<ColumnName> status;
  /// For a time: each label has its own baseline hazard.
  /// @flag Strata
  std::optional<ColumnName> strata;
  /// Added to the linear predictor.
  /// @flag Offset
  std::optional<ColumnName> offset;
  /// The time or size that each count is of: an offset of its log. It makes `"negative-binomial"` the default
  /// family.
  /// @flag Exposure
  std::optional<ColumnName> exposure;
  /// How much each row counts. See `weightsAre`.
  /// @flag Weights
  std::optional<ColumnName> weights;
  /// The number of trials, of which `y` counts the successes. It makes `"logistic"` the default family.
  /// @flag Trials
  std::optional<ColumnName> trials;
  /// Each label gets a random intercept. Several columns may be crossed or nested.
  /// @flag Clusters
  std::optional<ColumnOrColumns> cluster;
  /// In cross-validation, the rows of each label are held out together.
  /// @flag Hold out together
  std::optional<ColumnName> fold;
  /// For a time: when each row came under observation. It is at risk after that, up to `y`.
  /// @flag Start
  std::optional<ColumnName> start;
};

/// What to do about missing predictors. `"impute"` pools fits to several completed tables. `"median"` fills a
/// number with its column's median, and gives a missing label one of its own.
enum class MissingRule : std::uint8_t { dropRows, dropColumns, median, impute };
constexpr auto namesOf(MissingRule) { return std::array{"drop-rows", "drop-columns", "median", "impute"}; }

enum class EveryPair : std::uint8_t { all };
constexpr auto namesOf(EveryPair) { return std::array{"all"}; }

/// Two columns, as `"a:b"` or as a list of their names.
using ColumnPair = std::variant<std::string, std::vector<std::string>>;

/// Pairs of predictors, each as `"a:b"` or `["a", "b"]`; or `"all"` pairs, up to 5,000 terms.
/// @exported
using Interactions = std::variant<std::vector<ColumnPair>, EveryPair>;

enum class EveryColumn : std::uint8_t { all };
constexpr auto namesOf(EveryColumn) { return std::array{"all"}; }

using SomeOrAllColumns = std::variant<ColumnNames, EveryColumn>;

struct TermOptions {
  /// The columns to predict from, by default all that play no other part. A column of text becomes
  /// indicators, named `column=label`.
  /// @flag Predictors
  std::optional<ColumnNames> predictors;
  /// Columns to leave out.
  /// @flag Predictors
  ColumnNames exclude = {};
  /// Predictors, or interactions such as `"a:b"`, not to shrink.
  /// @flag Do not shrink
  ColumnNames unpenalized = {};
  /// What to do about missing predictors, by default `"impute"`. A row with no outcome is always left out.
  /// @flag Missing predictors
  std::optional<MissingRule> missing;
  /// For a column, the level that its others are compared with. Default: the first in order.
  /// @flag Reference levels
  std::map<std::string, std::string> reference = {};
  /// Pairs of predictors whose products to add, such as `"age:sex"`, or `"all"`.
  /// @flag Interactions
  Interactions interactions = {};
  /// Predictors that may act along a curve, or `"all"` that have five or more values.
  /// @flag Curves
  SomeOrAllColumns smooth = {};
  /// Predictors to take the logarithm of, or that of 1 + x if there are zeros.
  /// @flag Logarithms
  ColumnNames log = {};
  /// Slopes that vary between clusters, such as `"days:subject"`.
  /// @flag Random slopes
  std::vector<std::string> slopes = {};
  /// Predictors whose average effect on the outcome's own scale is wanted, such as a risk difference.
  /// @flag Average effect of
  std::optional<ColumnOrColumns> effectOf;
};

struct AnalyseRegressionOptions {
  Table table;
  /// The outcome: a measurement, a class, a count, or a time with `status`.
  /// @flag Outcome
  ColumnName y;
  /// The column that names the rows. It is kept exactly as typed, and takes no part in the fit.
  std::optional<ColumnName> id;
  /// @flat @group The outcome and the rows
  OutcomeOptions outcome = {};
  /// @flat @group The outcome and the rows
  RoleOptions roles = {};
  /// @flat @group The predictors
  TermOptions terms = {};
  /// The prior and the sampler. The table and the options above supply its data, family and `unpenalized`.
  /// @flat @without x names categories priorColumns imputations priorScales subject competing groupings
  /// @without sharedScales
  /// @group The model and the sampler
  RegressionOptions fit = {};
  /// @flat @group What the table means
  ReadingOptions reading = {};
  /// Whether `addAccuracy` or `addShortList` is to follow. Data that they would refuse are then refused
  /// before the fit.
  bool needsFolds = false;
  /// @flat
  MatrixPredictors more = {};
};

/// Which value of a column counts as the event, and which do not.
struct EventCoding {
  std::string column;
  std::string event;
  std::vector<std::string> others;
  /// Of a status: those that are competing events, and so are not among `others`.
  std::vector<std::string> competing = {};
};

/// In the order in which a reader asks.
struct Answers {
  /// The finding: a headline, and then a sentence for each clear effect and for any short list.
  std::vector<Answer> effects;
  /// One line on whether to trust it, and then whatever is wrong.
  std::vector<Answer> trust;
  /// One line on how well it predicts, and then any comparison with other methods.
  std::vector<Answer> accuracy;
  /// For a statistician: diagnostics, credible sets and the other parameters.
  std::vector<Answer> details;
  /// What was taken for granted about the table.
  std::vector<Answer> reading;
};

struct RegressionTables {
  /// Any intercept or cutpoints; every predictor in the table's order, with a status; the interactions; and
  /// any dispersion, sd of the clusters or learnt slab. Under `"multinomial"`, all that for each class in
  /// turn.
  ResultTable coefficients;
  /// The joint effect of each group of correlated predictors.
  ResultTable groups;
  /// Each row's outcome, what was fitted to it, and its status. `loo` and `addAccuracy` add held-out
  /// predictions.
  ResultTable rows;
  /// A row for each member of each credible set.
  ResultTable credibleSets;
  /// The predictive check's counts, in the data and in data simulated from the fit.
  ResultTable check;
  /// Odds, rate or hazard ratios, per unit and per standard deviation, if the family has them.
  std::optional<ResultTable> ratios;
  /// With `cluster`: the intercept of each, about 0.
  std::optional<ResultTable> clusters;
  /// With `keepDraws`, in the form that R's posterior package reads.
  std::optional<ResultTable> draws;
  /// With `sensitivity`.
  std::optional<ResultTable> sensitivity;
  /// With `loo`: one row of scores.
  std::optional<ResultTable> loo;
  /// From `addAccuracy`.
  std::optional<ResultTable> accuracy;
  /// From `addShortList`: the held-out score of each length of list, between those of no predictor and of
  /// all.
  std::optional<ResultTable> shortList;
  /// Each label of each category, against the rows that have its other labels.
  std::optional<ResultTable> levels;
  /// With `smooth`: whether each predictor matters, and whether its effect bends.
  std::optional<ResultTable> curves;
  /// With `smooth`: each curve on a grid, about its mean, with its band.
  std::optional<ResultTable> smooths;
  /// With `effectOf`: the average difference and ratio.
  std::optional<ResultTable> effects;
  /// The coefficients of each competing event.
  std::optional<ResultTable> causes;
  /// From `addShortList`: the coefficients of the short list's own model.
  std::optional<ResultTable> shortCoefficients;
};

/// How many rows or columns were left out, by cause.
struct LeftOut {
  int rowsWithoutOutcome = 0;
  /// The rows that lack a status, a weight or the like, and the columns in which they do.
  int rowsWithoutRole = 0;
  std::vector<std::string> rolesWithGaps;
  int rowsWithoutPredictor = 0;
  int otherRows = 0;
  int columnsWithGaps = 0;
};

/// The rows that were fitted.
struct RegressionDesign {
  /// The numbers before any gap was filled. In C++, absent if they are `request.x`.
  /// @orElse request.x
  std::optional<Matrix> x;
  /// The table's row for each row of `x`.
  std::vector<int> rows;
  /// With `fold`, each row's fold from 0.
  std::optional<std::vector<double>> fold;
  /// A column for each predictor, from which folds make their terms: its numbers, or each row's place among
  /// its levels. Absent if that is `x`.
  std::optional<Matrix> inputs;
  int tableRows = 0;
  LeftOut leftOut;
  std::optional<WeightKind> weightsAre;
  std::vector<RowCondition> filter;
};

struct RegressionAnalysis {
  /// The answer in plain words, the main finding first.
  std::vector<std::string> summary;
  /// The sentences of `summary`, by the question that each answers.
  Answers answers;
  /// Results by name, each ready for `writeCsv`. The first is the main one.
  RegressionTables tables;
  /// The fit's own, and those about rows and columns that were left out.
  std::vector<Warning> warnings;
  Methods methods;
  RegressionFit fit;
  PredictiveCheck check;
  /// For `predictTable`. It holds the labels of the categories and how to fill gaps, and survives
  /// `JSON.stringify`.
  Model model;
  /// The options that `fitRegression` was given.
  RegressionOptions request;
  RegressionDesign design;
  /// One per row of the design, as `mean` of `predict`. Under `"logistic"`, the probability of the event.
  std::vector<double> fitted;
  /// Under `"ordinal"` and `"multinomial"`: a row per row of the design, and a column per class.
  std::optional<Matrix> probabilities;
  /// The columns that played other parts, as the table spells them.
  RoleOptions roles;
  /// For two classes or a status: what counted as the event.
  std::optional<EventCoding> coding;
  /// From `addAccuracy`.
  std::optional<CrossValidation> accuracy;
  /// From `addShortList`.
  std::optional<Selection> selection;
  /// The predictors that have a clear association with the outcome, with the surest first.
  std::vector<std::string> clear;
  /// Those whose interval ends too near to no effect to tell.
  std::vector<std::string> borderline;
};

/// `fitRegression` on a table, with categories, missing values and a status for every row and column.
RegressionAnalysis analyseRegression(AnalyseRegressionOptions options, const OnProgress& onProgress = {});

struct AddAccuracyOptions {
  RegressionAnalysis analysis;
  /// How many folds to make, unless the analysis has a `fold`. Default 5.
  std::optional<int> folds;
};

/// Cross-validates the model, the lasso and the unshrunk columns alone, on the analysis's `fold` if it has
/// one. Each fold learns its terms and fills its gaps from its own training rows.
/// @adds accuracy
RegressionAnalysis addAccuracy(AddAccuracyOptions options, const OnProgress& onProgress = {});

struct AddShortListOptions {
  RegressionAnalysis analysis;
  /// How many folds to make, unless the analysis has a `fold`. Default 5.
  std::optional<int> folds;
  /// The longest short list to try. Default 20, or fewer if there are few columns or rows.
  std::optional<int> maxSize;
};

/// `selectPredictors` on the analysis's fit, and on its `fold` if it has one. `selection.model` is for
/// `predictTable`, and needs only the columns that it uses.
/// @adds selection
RegressionAnalysis addShortList(AddShortListOptions options, const OnProgress& onProgress = {});

}  // namespace farrier
