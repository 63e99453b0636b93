#pragma once

#include <functional>
#include <string_view>
#include <variant>

#include "families/likelihood.hpp"
#include "families/scoring.hpp"
#include "numerics/random.hpp"

namespace farrier {

/// Whether the family is a Gaussian regression, or one given a latent weight for each row.
enum class GaussianGiven : std::uint8_t { never, nothing, noiseScales, polyaGamma };

/// What y is, for the checks and pictures that suit it.
enum class OutcomeKind : std::uint8_t { measurement, successes, count, time, grade, category };

struct FamilyTraits {
  OutcomeKind kind;
  /// y is the linear predictor plus noise, whose scale sigma is also the unit of the prior.
  bool hasSigma = false;
  bool hasIntercept = true;
  /// y is one of `classes`, and predictions give the probability of each.
  bool hasClasses = false;
  bool predictorPerClass = false;
  /// Some linear predictor may put every row on the right side, and then only the prior limits its size.
  bool separable = false;
  /// The Hessian in eta is not diagonal.
  bool coupled = false;
  GaussianGiven gaussianGiven = GaussianGiven::never;
  /// The family whose lasso is fitted beside this one, if that is another.
  std::optional<Family> lassoFamily;
  /// Those options that only some families take.
  std::vector<std::string_view> options{"offset", "cluster"};
};

/// Near the best fit with no predictors.
struct NullFit {
  /// One per linear predictor.
  std::vector<double> intercepts{0};
  std::vector<double> own;
};

/// What is needed, besides eta, to draw an outcome.
struct Noise {
  double sigma = 1;
  double df = 0;
  std::vector<double> own;
  double trials = 1;
};

/// The saved draws of the same: one per draw of eta, in a row of `own`.
struct NoiseDraws {
  std::vector<double> sigma;
  std::optional<double> df;
  Matrix own;

  Noise at(int draw) const;
};

/// The interval for a new observation, from the draws of its eta.
using PredictiveInterval = std::function<std::pair<double, double>(Values eta)>;

/// For each row, the log of the factor by which it multiplies the likelihood, were it to count once.
using LogDensities = std::function<std::vector<double>(Values eta, const Noise& noise)>;

/// A row as a Gaussian observation of its eta, with variance sigma^2 / weight.
struct LatentRow {
  double weight;
  /// Absent if it is y.
  std::optional<double> response;
};

/// Predictions of rows that their fits did not see.
struct HeldOut {
  const Outcome& outcome;
  Values mean;
  const std::optional<Matrix>& probabilities;
  /// They come from no predictors. Pooled, they would rank the folds by what each held out, and not the rows.
  bool rankNothing;
};

struct Scored {
  std::variant<NumericScores, ClassScores> scores;
  /// The score by which methods are compared.
  Linearized loss;
};

/// The training rows at the posterior mean.
struct FittedRows {
  const Outcome& outcome;
  /// Centred, and in the units of `coefficients`.
  const Matrix& x;
  std::span<const std::string> names;
  Values coefficients;
  /// With any offset and random intercepts, and in the units of the sampler if y was scaled.
  Values eta;
  double effectiveParameters;
};

/// The one definition of a family. Fits, the lasso, folds, prediction and simulation all read this, and none
/// asks which family it has.
class FamilyDefinition {
 public:
  explicit FamilyDefinition(FamilyTraits traits) : traits(std::move(traits)) {}
  virtual ~FamilyDefinition() = default;

  /// Refuses what this family cannot fit, and counts the classes. All values are finite by then.
  virtual void check(Outcome& outcome) const = 0;
  virtual std::unique_ptr<Likelihood> likelihood(const Outcome& outcome) const = 0;
  virtual NullFit nullFit(const Outcome& outcome) const = 0;
  /// The curvature of the log likelihood in an intercept, which sets the scale of tau's prior.
  virtual double information(const Outcome& outcome) const;
  /// Unless `gaussianGiven` is `never` or `nothing`. `error` is (y - eta) / sigma, if there is a sigma.
  virtual LatentRow drawLatent(const Outcome& outcome, int row, double eta, double error,
                               Random& random) const;

  // The family's own parameters. Where there is no intercept, the first takes its place with the opposite
  // sign.

  /// As they are reported.
  virtual std::vector<std::string> ownNames(int /*classes*/) const { return {}; }
  /// `precision` is that of the prior on an intercept, or 0 if it is flat.
  virtual double ownLogPrior(Values /*own*/, double /*precision*/) const { return 0; }
  /// `shift` is what the columns' means add to eta.
  virtual std::vector<double> reported(Values /*own*/, double /*shift*/) const { return {}; }

  // New rows. Here `eta` has one value per linear predictor.

  virtual double mean(Values eta, Values own) const = 0;
  /// If there are classes.
  virtual std::vector<double> probabilities(Values /*eta*/, Values /*own*/) const { return {}; }
  /// Empty if an interval would say nothing.
  virtual PredictiveInterval predictive(const NoiseDraws& /*noise*/, double /*level*/) const { return {}; }
  virtual double draw(Values eta, const Noise& noise, Random& random) const = 0;

  // Judging a fit.

  /// Folds spread the rows of each kind evenly, and need some of each kind from `firstNeededKind` on.
  virtual int kindOfRow(const Outcome& /*outcome*/, int /*row*/) const { return 0; }
  virtual int firstNeededKind(const Outcome& /*outcome*/) const { return 0; }
  /// `outcome` must outlive the result. Unless rows are coupled, a family need only define `logDensity`.
  virtual LogDensities logDensities(const Outcome& outcome) const;
  /// Less `logConstant`, which need be computed only once.
  virtual double logDensity(double y, Values eta, const Noise& noise) const;
  virtual double logConstant(double /*y*/, const Noise& /*noise*/) const { return 0; }
  virtual Scored score(const HeldOut& heldOut) const = 0;
  /// The signs that this is the wrong family, or that the data leave the fit to the prior.
  virtual std::vector<Warning> doubts(const FittedRows& /*fitted*/) const { return {}; }

  bool takes(std::string_view option) const;
  int predictors(int classes) const { return traits.predictorPerClass ? classes : 1; }

  const FamilyTraits traits;
};

}  // namespace farrier
