#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/types.hpp"

// Simulation studies: judging a fit against the truth, and summarising scores over many data sets.

namespace farrier {

struct StudyOptions {
  int dataSets = 100;
  Seed seed = 1;
};

struct StudySettings {
  int dataSets = 0;
  Seed seed = 0;
  std::string version;
};

struct StudyPlan {
  /// One per data set. A longer study begins with the data sets of a shorter one.
  std::vector<Seed> seeds;
  StudySettings settings;
};

StudyPlan planStudy(const StudyOptions& options);

/// A statistic of a study, with its standard error if there is more than one data set.
struct StudyEstimate {
  double estimate = 0;
  std::optional<double> se;
};

struct ScoreSummary {
  StudyEstimate mean;
  StudyEstimate median;
  double lowerQuartile = 0;
  double upperQuartile = 0;
};

/// Two columns of the scores.
struct ScorePair {
  int score = 0;
  int baseline = 0;
};

/// Both scores come from the same data sets, and the standard errors allow for that.
struct ScoreComparison {
  /// The mean score over the mean baseline, unless that is 0.
  std::optional<StudyEstimate> ratioOfMeans;
  /// The mean over data sets of score over baseline, unless any baseline is 0.
  std::optional<StudyEstimate> meanRatio;
  /// The share of data sets on which the score is below the baseline.
  StudyEstimate shareBelow;
};

struct SummarizeScoresOptions {
  /// One row per data set, and one column per score.
  Matrix scores;
  std::vector<ScorePair> pairs;
};

struct ScoreSummaries {
  std::vector<ScoreSummary> scores;
  std::vector<ScoreComparison> pairs;
};

ScoreSummaries summarizeScores(const SummarizeScoresOptions& options);

/// What `assessPosterior` reads of a fit. `draws` has one row per parameter, and one column per draw.
struct PosteriorMargins {
  std::vector<double> mean;
  std::vector<double> sd;
  std::vector<double> lower;
  std::vector<double> upper;
  std::optional<Matrix> draws;
};

struct AssessPosteriorOptions {
  /// A result of `fitMeans`, or the `coefficients` of `fitRegression`.
  PosteriorMargins fit;
  std::vector<double> truth;
  /// Squared distances from the truth, for `massBeyond`. They need `fit.draws`.
  std::vector<double> squaredRadii = {};
};

struct PosteriorAssessment {
  /// Of the posterior mean, summed over the parameters.
  double squaredError = 0;
  /// The sum of the posterior variances: the squared error that the posterior expects of its mean.
  double totalVariance = 0;
  /// The posterior mean of the squared distance from the truth, which is the sum of those two.
  double squaredDistance = 0;
  /// Whether each interval holds its true value, as 1 or 0.
  std::vector<double> covered;
  /// The distinct true values, in increasing order.
  std::vector<double> trueValues;
  /// The share of intervals that hold the truth, at each of `trueValues`.
  std::vector<double> coverage;
  /// The share of draws farther from the truth than each of `squaredRadii`.
  std::vector<double> massBeyond;
};

/// Judges a whole posterior against the truth of a simulation: its error, its spread and its coverage.
PosteriorAssessment assessPosterior(const AssessPosteriorOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
