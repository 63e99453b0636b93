// The members of every released aggregate, with their types and in their order, on which designated and
// positional initialisers both depend. New members may follow them.
#include <cstdlib>
#include <farrier/compare_priors.hpp>
#include <farrier/covariance.hpp>
#include <farrier/cross_validate.hpp>
#include <farrier/error.hpp>
#include <farrier/family.hpp>
#include <farrier/impute.hpp>
#include <farrier/kernel.hpp>
#include <farrier/lasso.hpp>
#include <farrier/means.hpp>
#include <farrier/medians.hpp>
#include <farrier/model.hpp>
#include <farrier/model_average.hpp>
#include <farrier/prior.hpp>
#include <farrier/regression.hpp>
#include <farrier/sampled.hpp>
#include <farrier/scores.hpp>
#include <farrier/shrink.hpp>
#include <farrier/simulate_means.hpp>
#include <farrier/simulate_regression.hpp>
#include <farrier/simulate_returns.hpp>
#include <farrier/simulate_sinc.hpp>
#include <farrier/study.hpp>
#include <farrier/theory.hpp>
#include <farrier/types.hpp>
#include <iostream>
#include <type_traits>
#include <typeinfo>

namespace {

using namespace farrier;
using std::optional, std::string, std::variant, std::vector;
using Numbers = vector<double>;
using Names = vector<string>;

/// A member may become a class derived from its released type, which serves wherever that did.
template <class Struct, class... Released, class... Members>
void begins(Members Struct::*... members) {
  static_assert(((std::is_same_v<Released, Members> || std::is_base_of_v<Released, Members>) && ...));
  static_assert(std::is_aggregate_v<Struct> && requires(Released... values) { Struct{values...}; });
  const Struct object{};
  std::size_t end = 0;
  const auto follows = [&]<class Member>(const Member& member) {
    const std::size_t start = (end + alignof(Member) - 1) / alignof(Member) * alignof(Member);
    end = start + sizeof(Member);
    return static_cast<const void*>(&member) == reinterpret_cast<const char*>(&object) + start;
  };
  if ((follows(object.*members) && ...)) return;
  std::cerr << "The released members of " << typeid(Struct).name() << " have moved.\n";
  std::exit(1);
}

}  // namespace

// NOLINTNEXTLINE(readability-function-size): it is one list.
void checkMembers() {
  begins<ComparePriorsOptions, Matrix, StandardErrors, Center, optional<vector<Prior>>, double>(
      &ComparePriorsOptions::y, &ComparePriorsOptions::se, &ComparePriorsOptions::center,
      &ComparePriorsOptions::priors, &ComparePriorsOptions::tauScale);
  begins<PriorEvidence, Prior, double, double, double, ScaleSummary, Summary, optional<SparsitySummary>>(
      &PriorEvidence::prior, &PriorEvidence::logEvidence, &PriorEvidence::logBayesFactor,
      &PriorEvidence::probability, &PriorEvidence::tau, &PriorEvidence::sigma, &PriorEvidence::sparsity);
  begins<ComparisonSettings, vector<Prior>, double, variant<double, NoiseSource>, Center, string>(
      &ComparisonSettings::priors, &ComparisonSettings::tauScale, &ComparisonSettings::se,
      &ComparisonSettings::center, &ComparisonSettings::version);
  begins<PriorComparison, vector<PriorEvidence>, optional<SparsityVerdict>, string, double,
         ComparisonSettings, vector<Warning>>(&PriorComparison::ranking, &PriorComparison::verdict,
                                              &PriorComparison::summary, &PriorComparison::center,
                                              &PriorComparison::settings, &PriorComparison::warnings);
  begins<ComparisonPlan, ComparisonSettings, double>(&ComparisonPlan::settings, &ComparisonPlan::center);
  begins<WeighedPrior, optional<PriorEvidence>, optional<Warning>>(&WeighedPrior::evidence,
                                                                   &WeighedPrior::exclusion);
  begins<CovarianceOptions, Matrix, optional<Names>, CovarianceMethod, optional<double>, optional<double>,
         optional<int>, optional<int>, optional<double>, Seed>(
      &CovarianceOptions::x, &CovarianceOptions::names, &CovarianceOptions::method, &CovarianceOptions::level,
      &CovarianceOptions::targetEss, &CovarianceOptions::folds, &CovarianceOptions::iterations,
      &CovarianceOptions::ridge, &CovarianceOptions::seed);
  begins<Edge, int, int, double, optional<double>, optional<double>, optional<double>>(
      &Edge::from, &Edge::to, &Edge::partialCorrelation, &Edge::lower, &Edge::upper, &Edge::probability);
  begins<CovarianceSettings, CovarianceMethod, optional<double>, optional<double>, optional<int>,
         optional<int>, optional<double>, Seed, string>(
      &CovarianceSettings::method, &CovarianceSettings::level, &CovarianceSettings::targetEss,
      &CovarianceSettings::folds, &CovarianceSettings::iterations, &CovarianceSettings::ridge,
      &CovarianceSettings::seed, &CovarianceSettings::version);
  begins<CovarianceFit, Names, Numbers, Matrix, Matrix, Matrix, Matrix, vector<Edge>, optional<Matrix>, Model,
         CovarianceSettings, vector<Warning>>(
      &CovarianceFit::names, &CovarianceFit::mean, &CovarianceFit::covariance, &CovarianceFit::precision,
      &CovarianceFit::correlation, &CovarianceFit::partialCorrelation, &CovarianceFit::edges,
      &CovarianceFit::inclusion, &CovarianceFit::model, &CovarianceFit::settings, &CovarianceFit::warnings);
  begins<CovariancePlan, int, CovarianceSettings>(&CovariancePlan::tasks, &CovariancePlan::settings);
  begins<ColumnRegression, Numbers, double, vector<float>, bool>(
      &ColumnRegression::coefficients, &ColumnRegression::residualVariance, &ColumnRegression::draws,
      &ColumnRegression::converged);
  begins<ScoredGraph, vector<std::uint8_t>, double>(&ScoredGraph::edges, &ScoredGraph::score);
  begins<GraphFindings, vector<ScoredGraph>, vector<ScoredGraph>>(&GraphFindings::best,
                                                                  &GraphFindings::sample);
  begins<CovariancePart, optional<ColumnRegression>, optional<GraphFindings>>(&CovariancePart::regression,
                                                                              &CovariancePart::graphs);
  begins<CrossValidateOptions, RegressionOptions, optional<int>, MissingRule>(
      &CrossValidateOptions::regression, &CrossValidateOptions::folds, &CrossValidateOptions::missing);
  begins<MethodAccuracy, string, Numbers, variant<NumericScores, ClassScores>, optional<Score>>(
      &MethodAccuracy::method, &MethodAccuracy::predictions, &MethodAccuracy::scores,
      &MethodAccuracy::difference);
  begins<CrossValidateSettings, int, MissingRule, Seed, RegressionSettings, string>(
      &CrossValidateSettings::folds, &CrossValidateSettings::missing, &CrossValidateSettings::seed,
      &CrossValidateSettings::regression, &CrossValidateSettings::version);
  begins<CrossValidation, Numbers, vector<MethodAccuracy>, bool, CrossValidateSettings, vector<Warning>>(
      &CrossValidation::fold, &CrossValidation::methods, &CrossValidation::converged,
      &CrossValidation::settings, &CrossValidation::warnings);
  begins<FoldResult, vector<Numbers>, bool, RegressionSettings, vector<Warning>>(
      &FoldResult::predictions, &FoldResult::converged, &FoldResult::settings, &FoldResult::warnings);
  begins<ImputeOptions, Model, Matrix, optional<Names>>(&ImputeOptions::model, &ImputeOptions::x,
                                                        &ImputeOptions::names);
  begins<Imputation, Names, Matrix, Matrix, vector<Warning>>(&Imputation::names, &Imputation::values,
                                                             &Imputation::se, &Imputation::warnings);
  begins<ScoreImputationOptions, Model, Matrix, optional<Names>, double, int, Seed>(
      &ScoreImputationOptions::model, &ScoreImputationOptions::x, &ScoreImputationOptions::names,
      &ScoreImputationOptions::share, &ScoreImputationOptions::repeats, &ScoreImputationOptions::seed);
  begins<ScoreImputationSettings, double, int, Seed, string>(
      &ScoreImputationSettings::share, &ScoreImputationSettings::repeats, &ScoreImputationSettings::seed,
      &ScoreImputationSettings::version);
  begins<ImputationScore, double, double, double, ScoreImputationSettings>(
      &ImputationScore::squaredError, &ImputationScore::rmse, &ImputationScore::coverage,
      &ImputationScore::settings);
  begins<KernelOptions, Matrix, Numbers, optional<Names>, KernelMethod, Bandwidth, int, double, optional<int>,
         optional<double>, Seed>(&KernelOptions::x, &KernelOptions::y, &KernelOptions::names,
                                 &KernelOptions::method, &KernelOptions::bandwidth,
                                 &KernelOptions::maxCenters, &KernelOptions::level, &KernelOptions::chains,
                                 &KernelOptions::targetEss, &KernelOptions::seed);
  begins<KernelSettings, KernelMethod, Bandwidth, int, double, optional<int>, optional<double>, Seed, string>(
      &KernelSettings::method, &KernelSettings::bandwidth, &KernelSettings::maxCenters,
      &KernelSettings::level, &KernelSettings::chains, &KernelSettings::targetEss, &KernelSettings::seed,
      &KernelSettings::version);
  begins<KernelFit, Prediction, Numbers, Matrix, Numbers, double, double, bool, Model, KernelSettings,
         vector<Warning>>(&KernelFit::fitted, &KernelFit::bandwidth, &KernelFit::centers, &KernelFit::weights,
                          &KernelFit::intercept, &KernelFit::sigma, &KernelFit::converged, &KernelFit::model,
                          &KernelFit::settings, &KernelFit::warnings);
  begins<KernelPlan, Names, KernelBasis, KernelSettings, vector<Warning>>(
      &KernelPlan::names, &KernelPlan::basis, &KernelPlan::settings, &KernelPlan::warnings);
  begins<KernelWeights, LinearPredictor, double, bool>(&KernelWeights::linear, &KernelWeights::sigma,
                                                       &KernelWeights::converged);
  begins<LassoOptions, Matrix, Numbers, optional<Names>, Family, optional<double>, optional<PenaltyRule>,
         optional<int>, vector<ColumnRef>, bool, int, optional<double>, double, Seed>(
      &LassoOptions::x, &LassoOptions::y, &LassoOptions::names, &LassoOptions::family, &LassoOptions::penalty,
      &LassoOptions::rule, &LassoOptions::folds, &LassoOptions::unpenalized, &LassoOptions::standardize,
      &LassoOptions::pathLength, &LassoOptions::pathRatio, &LassoOptions::tolerance, &LassoOptions::seed);
  begins<LassoCoefficients, Names, Numbers>(&LassoCoefficients::name, &LassoCoefficients::estimate);
  begins<LassoPath, Numbers, Numbers, Numbers, Numbers, vector<int>, Matrix>(
      &LassoPath::penalty, &LassoPath::intercept, &LassoPath::nonzero, &LassoPath::devianceExplained,
      &LassoPath::columns, &LassoPath::coefficients);
  begins<LassoValidation, Numbers, Numbers, double, double>(&LassoValidation::error, &LassoValidation::se,
                                                            &LassoValidation::minimum,
                                                            &LassoValidation::oneStandardError);
  begins<LassoSettings, Family, optional<double>, optional<PenaltyRule>, optional<int>, Names, bool, int,
         double, double, Seed, string>(
      &LassoSettings::family, &LassoSettings::penalty, &LassoSettings::rule, &LassoSettings::folds,
      &LassoSettings::unpenalized, &LassoSettings::standardize, &LassoSettings::pathLength,
      &LassoSettings::pathRatio, &LassoSettings::tolerance, &LassoSettings::seed, &LassoSettings::version);
  begins<LassoFit, LassoCoefficients, double, double, LassoPath, optional<LassoValidation>, Model,
         LassoSettings, vector<Warning>>(&LassoFit::coefficients, &LassoFit::intercept, &LassoFit::penalty,
                                         &LassoFit::path, &LassoFit::validation, &LassoFit::model,
                                         &LassoFit::settings, &LassoFit::warnings);
  begins<MeansOptions, Matrix, StandardErrors, Center, Prior, variant<double, TauRule>, optional<double>,
         optional<double>, optional<double>, optional<double>, double, SignalRule, double, int, Seed>(
      &MeansOptions::y, &MeansOptions::se, &MeansOptions::center, &MeansOptions::prior, &MeansOptions::tau,
      &MeansOptions::tauScale, &MeansOptions::expectedSignals, &MeansOptions::c1, &MeansOptions::c2,
      &MeansOptions::level, &MeansOptions::signalRule, &MeansOptions::falseSignRate, &MeansOptions::draws,
      &MeansOptions::seed);
  begins<MeansSettings, Prior, variant<double, TauRule>, optional<double>, optional<double>, optional<double>,
         optional<double>, variant<double, NoiseSource>, Center, int, double, SignalRule, double, int, Seed,
         string>(&MeansSettings::prior, &MeansSettings::tau, &MeansSettings::tauScale,
                 &MeansSettings::expectedSignals, &MeansSettings::c1, &MeansSettings::c2, &MeansSettings::se,
                 &MeansSettings::center, &MeansSettings::replicates, &MeansSettings::level,
                 &MeansSettings::signalRule, &MeansSettings::falseSignRate, &MeansSettings::draws,
                 &MeansSettings::seed, &MeansSettings::version);
  begins<TauDensity, Numbers, Numbers>(&TauDensity::tau, &TauDensity::density);
  begins<TauBounds, double, double, bool>(&TauBounds::lower, &TauBounds::upper, &TauBounds::reached);
  begins<SparsitySummary, string, double, double, double, double, double>(
      &SparsitySummary::name, &SparsitySummary::mean, &SparsitySummary::sd, &SparsitySummary::median,
      &SparsitySummary::lower, &SparsitySummary::upper);
  begins<MeansFit, Numbers, Numbers, Numbers, Numbers, Numbers, Numbers, Numbers, optional<Numbers>,
         vector<int>, ScaleSummary, optional<TauDensity>, optional<TauBounds>, Summary,
         optional<SparsitySummary>, double, double, bool, optional<Matrix>, MeansSettings, vector<Warning>>(
      &MeansFit::mean, &MeansFit::sd, &MeansFit::median, &MeansFit::lower, &MeansFit::upper,
      &MeansFit::shrinkage, &MeansFit::lfsr, &MeansFit::inclusion, &MeansFit::signals, &MeansFit::tau,
      &MeansFit::tauDensity, &MeansFit::tauBounds, &MeansFit::sigma, &MeansFit::sparsity, &MeansFit::center,
      &MeansFit::logEvidence, &MeansFit::evidenceComparable, &MeansFit::draws, &MeansFit::settings,
      &MeansFit::warnings);
  begins<MeansLikelihoodOptions, Matrix, Prior, Numbers, Numbers>(
      &MeansLikelihoodOptions::y, &MeansLikelihoodOptions::prior, &MeansLikelihoodOptions::tau,
      &MeansLikelihoodOptions::sigma);
  begins<MeansLikelihood, Matrix, Matrix>(&MeansLikelihood::logLikelihood, &MeansLikelihood::logJoint);
  begins<FillMediansOptions, Matrix, optional<Names>>(&FillMediansOptions::x, &FillMediansOptions::names);
  begins<FilledMatrix, Matrix, Numbers>(&FilledMatrix::x, &FilledMatrix::medians);
  begins<PackedDraws, int, Numbers, Numbers, vector<std::uint8_t>>(&PackedDraws::count, &PackedDraws::lowest,
                                                                   &PackedDraws::step, &PackedDraws::codes);
  begins<LinearPredictor, Family, optional<double>, Numbers, double, Numbers, optional<PackedDraws>>(
      &LinearPredictor::family, &LinearPredictor::noiseDf, &LinearPredictor::center,
      &LinearPredictor::baseline, &LinearPredictor::coefficients, &LinearPredictor::draws);
  begins<KernelBasis, Matrix, Numbers>(&KernelBasis::centers, &KernelBasis::widths);
  begins<MultivariateNormal, Numbers, Matrix>(&MultivariateNormal::mean, &MultivariateNormal::covariance);
  begins<Model, string, Names, optional<Numbers>, optional<KernelBasis>, optional<LinearPredictor>,
         optional<MultivariateNormal>>(&Model::kind, &Model::names, &Model::medians, &Model::kernel,
                                       &Model::linear, &Model::normal);
  begins<PredictOptions, Model, Matrix, optional<Names>, double>(
      &PredictOptions::model, &PredictOptions::x, &PredictOptions::names, &PredictOptions::level);
  begins<Prediction, Numbers, optional<Numbers>, optional<Numbers>, optional<Numbers>, optional<Numbers>,
         Family, double>(&Prediction::mean, &Prediction::lower, &Prediction::upper,
                         &Prediction::predictiveLower, &Prediction::predictiveUpper, &Prediction::family,
                         &Prediction::level);
  begins<SizePrior, double, double>(&SizePrior::a, &SizePrior::b);
  begins<ModelAverageOptions, Matrix, Numbers, optional<Names>, vector<ColumnRef>, SizePrior,
         optional<ModelSearch>, double, optional<int>, int, Seed>(
      &ModelAverageOptions::x, &ModelAverageOptions::y, &ModelAverageOptions::names,
      &ModelAverageOptions::unpenalized, &ModelAverageOptions::sizePrior, &ModelAverageOptions::method,
      &ModelAverageOptions::targetMcse, &ModelAverageOptions::maxIterations, &ModelAverageOptions::bestModels,
      &ModelAverageOptions::seed);
  begins<AveragedCoefficients, Names, Numbers, Numbers, Numbers, Numbers>(
      &AveragedCoefficients::name, &AveragedCoefficients::mean, &AveragedCoefficients::sd,
      &AveragedCoefficients::inclusion, &AveragedCoefficients::inclusionMcse);
  begins<RankedModel, vector<int>, Names, double, double, double>(
      &RankedModel::columns, &RankedModel::names, &RankedModel::probability, &RankedModel::logBayesFactor,
      &RankedModel::rSquared);
  begins<ModelAverageSettings, Names, SizePrior, ModelSearch, optional<double>, optional<int>, int, Seed,
         string>(&ModelAverageSettings::unpenalized, &ModelAverageSettings::sizePrior,
                 &ModelAverageSettings::method, &ModelAverageSettings::targetMcse,
                 &ModelAverageSettings::maxIterations, &ModelAverageSettings::bestModels,
                 &ModelAverageSettings::seed, &ModelAverageSettings::version);
  begins<ModelAverageFit, AveragedCoefficients, double, double, Numbers, vector<RankedModel>, double, bool,
         Model, ModelAverageSettings, vector<Warning>>(
      &ModelAverageFit::coefficients, &ModelAverageFit::intercept, &ModelAverageFit::sigma,
      &ModelAverageFit::sizeProbability, &ModelAverageFit::bestModels, &ModelAverageFit::visits,
      &ModelAverageFit::converged, &ModelAverageFit::model, &ModelAverageFit::settings,
      &ModelAverageFit::warnings);
  begins<Prior, string, optional<double>, optional<double>, optional<double>, optional<double>,
         optional<double>, optional<double>, optional<double>>(
      &Prior::name, &Prior::df, &Prior::a, &Prior::b, &Prior::shape, &Prior::delta, &Prior::w, &Prior::ratio);
  begins<SigmaPrior, double, double>(&SigmaPrior::shape, &SigmaPrior::scale);
  begins<RegressionOptions, Matrix, Numbers, optional<Names>, Family, optional<double>, Prior,
         optional<double>, optional<double>, optional<double>, optional<double>, vector<ColumnRef>,
         optional<double>, optional<SigmaPrior>, bool, optional<vector<vector<ColumnRef>>>, double, double,
         int, Seed, double, optional<int>, bool>(
      &RegressionOptions::x, &RegressionOptions::y, &RegressionOptions::names, &RegressionOptions::family,
      &RegressionOptions::noiseDf, &RegressionOptions::prior, &RegressionOptions::expectedSignals,
      &RegressionOptions::tauScale, &RegressionOptions::tau, &RegressionOptions::slab,
      &RegressionOptions::unpenalized, &RegressionOptions::unpenalizedScale, &RegressionOptions::sigmaPrior,
      &RegressionOptions::standardize, &RegressionOptions::groups, &RegressionOptions::groupCorrelation,
      &RegressionOptions::level, &RegressionOptions::chains, &RegressionOptions::seed,
      &RegressionOptions::targetEss, &RegressionOptions::maxIterations, &RegressionOptions::keepDraws);
  begins<RegressionSettings, Family, optional<double>, Prior, optional<double>, optional<double>,
         optional<double>, optional<double>, Names, optional<double>, optional<SigmaPrior>, bool,
         optional<double>, double, int, Seed, double, int, bool, string>(
      &RegressionSettings::family, &RegressionSettings::noiseDf, &RegressionSettings::prior,
      &RegressionSettings::expectedSignals, &RegressionSettings::tauScale, &RegressionSettings::tau,
      &RegressionSettings::slab, &RegressionSettings::unpenalized, &RegressionSettings::unpenalizedScale,
      &RegressionSettings::sigmaPrior, &RegressionSettings::standardize,
      &RegressionSettings::groupCorrelation, &RegressionSettings::level, &RegressionSettings::chains,
      &RegressionSettings::seed, &RegressionSettings::targetEss, &RegressionSettings::maxIterations,
      &RegressionSettings::keepDraws, &RegressionSettings::version);
  begins<Coefficients, Names, Numbers, Numbers, Numbers, Numbers, Numbers, Numbers, Numbers, Numbers, Numbers,
         Numbers, optional<Numbers>>(&Coefficients::name, &Coefficients::mean, &Coefficients::sd,
                                     &Coefficients::median, &Coefficients::lower, &Coefficients::upper,
                                     &Coefficients::mcse, &Coefficients::rhat, &Coefficients::essBulk,
                                     &Coefficients::essTail, &Coefficients::lfsr, &Coefficients::inclusion);
  begins<GroupEffect, vector<int>, Names, vector<int>, Summary, Summary, double>(
      &GroupEffect::columns, &GroupEffect::names, &GroupEffect::signs, &GroupEffect::standardized,
      &GroupEffect::effect, &GroupEffect::lfsr);
  begins<RegressionDraws, int, vector<Numbers>, Numbers, Numbers, Numbers>(
      &RegressionDraws::chains, &RegressionDraws::coefficients, &RegressionDraws::intercept,
      &RegressionDraws::tau, &RegressionDraws::sigma);
  begins<RegressionFit, Coefficients, SampledSummary, SampledScale, SampledSummary, optional<SampledSummary>,
         Summary, vector<GroupEffect>, bool, Convergence, vector<Trace>, Model, optional<RegressionDraws>,
         RegressionSettings, vector<Warning>>(
      &RegressionFit::coefficients, &RegressionFit::intercept, &RegressionFit::tau, &RegressionFit::sigma,
      &RegressionFit::sparsity, &RegressionFit::effectiveNonzero, &RegressionFit::groups,
      &RegressionFit::converged, &RegressionFit::convergence, &RegressionFit::traces, &RegressionFit::model,
      &RegressionFit::draws, &RegressionFit::settings, &RegressionFit::warnings);
  begins<RegressionProgress, double, string, bool>(&RegressionProgress::fraction, &RegressionProgress::stage,
                                                   &RegressionProgress::done);
  begins<SampledSummary, double, double, double, double, double, double, double, double, double>(
      &SampledSummary::mean, &SampledSummary::sd, &SampledSummary::median, &SampledSummary::lower,
      &SampledSummary::upper, &SampledSummary::mcse, &SampledSummary::rhat, &SampledSummary::essBulk,
      &SampledSummary::essTail);
  begins<SampledScale, double, double, double, double, double, double, double, double, double>(
      &SampledScale::median, &SampledScale::lower, &SampledScale::upper, &SampledScale::logMean,
      &SampledScale::logSd, &SampledScale::mcse, &SampledScale::rhat, &SampledScale::essBulk,
      &SampledScale::essTail);
  begins<Trace, string, Numbers, Matrix, Matrix>(&Trace::name, &Trace::iterations, &Trace::values,
                                                 &Trace::ranks);
  begins<Convergence, string, string, double, double, double, int, int, int>(
      &Convergence::verdict, &Convergence::slowest, &Convergence::minEssBulk, &Convergence::minEssTail,
      &Convergence::maxRhat, &Convergence::warmup, &Convergence::iterations, &Convergence::draws);
  begins<Score, double, double>(&Score::estimate, &Score::se);
  begins<NumericScores, Score, Score>(&NumericScores::rmse, &NumericScores::r2);
  begins<ClassScores, Score, Score>(&ClassScores::logLoss, &ClassScores::auc);
  begins<ShrinkOptions, Numbers, double, Prior, double, double>(&ShrinkOptions::y, &ShrinkOptions::tau,
                                                                &ShrinkOptions::prior, &ShrinkOptions::sigma,
                                                                &ShrinkOptions::level);
  begins<ShrinkSettings, Prior, double, double, double, string>(
      &ShrinkSettings::prior, &ShrinkSettings::tau, &ShrinkSettings::sigma, &ShrinkSettings::level,
      &ShrinkSettings::version);
  begins<ShrinkResult, Numbers, Numbers, Numbers, Numbers, Numbers, Numbers, Numbers, Numbers, Numbers,
         optional<Numbers>, ShrinkSettings, vector<Warning>>(
      &ShrinkResult::mean, &ShrinkResult::variance, &ShrinkResult::median, &ShrinkResult::lower,
      &ShrinkResult::upper, &ShrinkResult::logMarginal, &ShrinkResult::score, &ShrinkResult::shrinkage,
      &ShrinkResult::lfsr, &ShrinkResult::inclusion, &ShrinkResult::settings, &ShrinkResult::warnings);
  begins<PriorDensityOptions, Prior, double, Numbers, Numbers>(
      &PriorDensityOptions::prior, &PriorDensityOptions::tau, &PriorDensityOptions::theta,
      &PriorDensityOptions::kappa);
  begins<KappaAtom, double, double>(&KappaAtom::kappa, &KappaAtom::mass);
  begins<PriorDensity, Numbers, Numbers, optional<KappaAtom>>(&PriorDensity::theta, &PriorDensity::kappa,
                                                              &PriorDensity::atom);
  begins<BetaShare, double, double>(&BetaShare::a, &BetaShare::b);
  begins<SignalGroup, optional<int>, optional<BetaShare>, double, optional<double>>(
      &SignalGroup::count, &SignalGroup::share, &SignalGroup::size, &SignalGroup::df);
  begins<SimulateMeansOptions, int, optional<vector<SignalGroup>>, double, int, Seed>(
      &SimulateMeansOptions::n, &SimulateMeansOptions::signals, &SimulateMeansOptions::sigma,
      &SimulateMeansOptions::replicates, &SimulateMeansOptions::seed);
  begins<SimulatedMeansSettings, int, vector<SignalGroup>, double, int, Seed, string>(
      &SimulatedMeansSettings::n, &SimulatedMeansSettings::signals, &SimulatedMeansSettings::sigma,
      &SimulatedMeansSettings::replicates, &SimulatedMeansSettings::seed, &SimulatedMeansSettings::version);
  begins<SimulatedMeans, Matrix, Numbers, Numbers, SimulatedMeansSettings>(
      &SimulatedMeans::y, &SimulatedMeans::observed, &SimulatedMeans::theta, &SimulatedMeans::settings);
  begins<EstimationErrorOptions, Numbers, Numbers>(&EstimationErrorOptions::estimate,
                                                   &EstimationErrorOptions::truth);
  begins<EstimationError, double, double>(&EstimationError::squared, &EstimationError::absolute);
  begins<RandomSignals, double, double, double>(&RandomSignals::share, &RandomSignals::size,
                                                &RandomSignals::df);
  begins<SimulateRegressionOptions, int, int, optional<Numbers>, optional<RandomSignals>, double, double,
         optional<int>, Family, optional<double>, optional<double>, int, Seed>(
      &SimulateRegressionOptions::n, &SimulateRegressionOptions::p, &SimulateRegressionOptions::coefficients,
      &SimulateRegressionOptions::signals, &SimulateRegressionOptions::intercept,
      &SimulateRegressionOptions::correlation, &SimulateRegressionOptions::blockSize,
      &SimulateRegressionOptions::family, &SimulateRegressionOptions::sigma,
      &SimulateRegressionOptions::noiseDf, &SimulateRegressionOptions::testRows,
      &SimulateRegressionOptions::seed);
  begins<SimulatedRows, Matrix, Numbers, Numbers>(&SimulatedRows::x, &SimulatedRows::y, &SimulatedRows::mean);
  begins<SimulateRegressionSettings, int, int, optional<Numbers>, optional<RandomSignals>, double, double,
         optional<int>, Family, optional<double>, optional<double>, int, Seed, string>(
      &SimulateRegressionSettings::n, &SimulateRegressionSettings::p,
      &SimulateRegressionSettings::coefficients, &SimulateRegressionSettings::signals,
      &SimulateRegressionSettings::intercept, &SimulateRegressionSettings::correlation,
      &SimulateRegressionSettings::blockSize, &SimulateRegressionSettings::family,
      &SimulateRegressionSettings::sigma, &SimulateRegressionSettings::noiseDf,
      &SimulateRegressionSettings::testRows, &SimulateRegressionSettings::seed,
      &SimulateRegressionSettings::version);
  begins<SimulatedRegression, Matrix, Numbers, Numbers, Names, Numbers, optional<SimulatedRows>,
         SimulateRegressionSettings>(&SimulatedRegression::x, &SimulatedRegression::y,
                                     &SimulatedRegression::mean, &SimulatedRegression::names,
                                     &SimulatedRegression::beta, &SimulatedRegression::test,
                                     &SimulatedRegression::settings);
  begins<SimulateReturnsOptions, int, int, int, int, Seed>(
      &SimulateReturnsOptions::n, &SimulateReturnsOptions::nTest, &SimulateReturnsOptions::p,
      &SimulateReturnsOptions::sectors, &SimulateReturnsOptions::seed);
  begins<SimulateReturnsSettings, int, int, int, int, Seed, string>(
      &SimulateReturnsSettings::n, &SimulateReturnsSettings::nTest, &SimulateReturnsSettings::p,
      &SimulateReturnsSettings::sectors, &SimulateReturnsSettings::seed, &SimulateReturnsSettings::version);
  begins<SimulatedReturns, Matrix, Matrix, Names, Matrix, SimulateReturnsSettings>(
      &SimulatedReturns::train, &SimulatedReturns::test, &SimulatedReturns::names,
      &SimulatedReturns::covariance, &SimulatedReturns::settings);
  begins<SimulateSincOptions, int, int, double, Seed>(&SimulateSincOptions::n, &SimulateSincOptions::nTest,
                                                      &SimulateSincOptions::sigma,
                                                      &SimulateSincOptions::seed);
  begins<CurveSample, Numbers, Numbers, Numbers>(&CurveSample::x, &CurveSample::y, &CurveSample::truth);
  begins<SimulateSincSettings, int, int, double, Seed, string>(
      &SimulateSincSettings::n, &SimulateSincSettings::nTest, &SimulateSincSettings::sigma,
      &SimulateSincSettings::seed, &SimulateSincSettings::version);
  begins<SimulatedSinc, CurveSample, CurveSample, SimulateSincSettings>(
      &SimulatedSinc::train, &SimulatedSinc::test, &SimulatedSinc::settings);
  begins<StudyOptions, int, Seed>(&StudyOptions::dataSets, &StudyOptions::seed);
  begins<StudySettings, int, Seed, string>(&StudySettings::dataSets, &StudySettings::seed,
                                           &StudySettings::version);
  begins<StudyPlan, vector<Seed>, StudySettings>(&StudyPlan::seeds, &StudyPlan::settings);
  begins<StudyEstimate, double, optional<double>>(&StudyEstimate::estimate, &StudyEstimate::se);
  begins<ScoreSummary, StudyEstimate, StudyEstimate, double, double>(
      &ScoreSummary::mean, &ScoreSummary::median, &ScoreSummary::lowerQuartile, &ScoreSummary::upperQuartile);
  begins<ScorePair, int, int>(&ScorePair::score, &ScorePair::baseline);
  begins<ScoreComparison, optional<StudyEstimate>, optional<StudyEstimate>, StudyEstimate>(
      &ScoreComparison::ratioOfMeans, &ScoreComparison::meanRatio, &ScoreComparison::shareBelow);
  begins<SummariseScoresOptions, Matrix, vector<ScorePair>>(&SummariseScoresOptions::scores,
                                                            &SummariseScoresOptions::pairs);
  begins<ScoreSummaries, vector<ScoreSummary>, vector<ScoreComparison>>(&ScoreSummaries::scores,
                                                                        &ScoreSummaries::pairs);
  begins<PosteriorMargins, Numbers, Numbers, Numbers, Numbers, optional<Matrix>>(
      &PosteriorMargins::mean, &PosteriorMargins::sd, &PosteriorMargins::lower, &PosteriorMargins::upper,
      &PosteriorMargins::draws);
  begins<AssessPosteriorOptions, PosteriorMargins, Numbers, Numbers>(
      &AssessPosteriorOptions::fit, &AssessPosteriorOptions::truth, &AssessPosteriorOptions::squaredRadii);
  begins<PosteriorAssessment, double, double, double, Numbers, Numbers, Numbers, Numbers>(
      &PosteriorAssessment::squaredError, &PosteriorAssessment::totalVariance,
      &PosteriorAssessment::squaredDistance, &PosteriorAssessment::covered, &PosteriorAssessment::trueValues,
      &PosteriorAssessment::coverage, &PosteriorAssessment::massBeyond);
  begins<SparseRatesOptions, int, int>(&SparseRatesOptions::n, &SparseRatesOptions::signals);
  begins<SparseRates, double, double>(&SparseRates::minimax, &SparseRates::universalThreshold);
  begins<ShrinkageThresholdOptions, Prior, double>(&ShrinkageThresholdOptions::prior,
                                                   &ShrinkageThresholdOptions::tau);
  begins<ShrinkageThreshold, optional<double>, optional<double>>(&ShrinkageThreshold::asymptotic,
                                                                 &ShrinkageThreshold::half);
  begins<ShrinkagePosteriorOptions, Prior, double, double, Numbers>(
      &ShrinkagePosteriorOptions::prior, &ShrinkagePosteriorOptions::tau, &ShrinkagePosteriorOptions::y,
      &ShrinkagePosteriorOptions::kappa);
  begins<ShrinkagePosterior, Numbers, double>(&ShrinkagePosterior::density, &ShrinkagePosterior::mean);
  begins<LaplaceModeOptions, Numbers, double>(&LaplaceModeOptions::y, &LaplaceModeOptions::tau);
  begins<Matrix, int, int, Numbers>(&Matrix::rows, &Matrix::columns, &Matrix::values);
  begins<Warning, string, string>(&Warning::code, &Warning::message);
  begins<Summary, double, double, double, double, double>(&Summary::mean, &Summary::sd, &Summary::median,
                                                          &Summary::lower, &Summary::upper);
  begins<ScaleSummary, double, double, double, double, double>(&ScaleSummary::median, &ScaleSummary::lower,
                                                               &ScaleSummary::upper, &ScaleSummary::logMean,
                                                               &ScaleSummary::logSd);
}
