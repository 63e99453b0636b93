% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{fit_regression}
\alias{fit_regression}
\title{Fit regression}
\description{
Sparse regression by an exact Markov chain sampler, which runs until its diagnostics pass.

docs/regression.md states the model. An intercept is always fitted, so \code{x} needs no column of ones.
}
\usage{
fit_regression(
  x,
  y,
  ...,
  names = NULL,
  family = NULL,
  noise_df = NULL,
  prior = NULL,
  expected_signals = NULL,
  tau_scale = NULL,
  tau = NULL,
  slab = NULL,
  unpenalized = NULL,
  unpenalized_scale = NULL,
  sigma_prior = NULL,
  standardize = NULL,
  groups = NULL,
  group_correlation = NULL,
  level = NULL,
  chains = NULL,
  seed = random_seed(),
  target_ess = NULL,
  max_iterations = NULL,
  keep_draws = NULL,
  threads = NULL,
  offset = NULL,
  weights = NULL,
  trials = NULL,
  status = NULL,
  strata = NULL,
  ties = NULL,
  cluster = NULL,
  settle_borderline = NULL,
  loo = NULL,
  sensitivity = NULL,
  protect_unpenalized = NULL,
  categories = NULL,
  prior_columns = NULL,
  imputations = NULL,
  slab_prior_scale = NULL,
  prior_scales = NULL,
  start = NULL,
  subject = NULL,
  competing = NULL,
  groupings = NULL,
  shared_scales = NULL
)
}
\arguments{
\item{x}{One row per observation and one column per predictor. It may be sparse.
Give a matrix, or a data frame of numbers.}
\item{y}{Give numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{names}{Distinct names for the columns of \code{x}. Default \code{x1}, \code{x2}, ...
Give strings.}
\item{family}{The distribution of the outcome.
Give \code{"gaussian"}, \code{"logistic"}, \code{"student-t"}, \code{"poisson"}, \code{"negative-binomial"}, \code{"cox"}, \code{"ordinal"} or \code{"multinomial"}.
The default is \code{"gaussian"}.}
\item{noise_df}{The degrees of freedom of \code{student-t} noise, from 1 to 1,000. Default 4.
Give a number.}
\item{prior}{The name of the prior on the effects, or an object with its name and parameters. Default \code{"horseshoe"}.
Give a prior's name, or a list of its \code{name} and parameters.}
\item{expected_signals}{About how many of the penalised columns matter. Default 10, or half of them if that is fewer. Give at
most one of this, \code{tau_scale} and \code{tau}.
Give a number.}
\item{tau_scale}{The scale of tau's half-Cauchy prior. The original horseshoe has 1.
Give a number.}
\item{tau}{Holds tau at this value.
Give a number.}
\item{slab}{The regularised horseshoe's slab: a prior sd, in units of sigma, that even the largest coefficients keep to.
\code{"learn"} estimates it. That is the default, except under \code{gaussian} and \code{student-t}, which have none
(\code{Inf}).
Give a number, or \code{"learn"}.}
\item{unpenalized}{Columns that are not shrunk, such as age and sex beside genes.
Give names or numbers of columns.}
\item{unpenalized_scale}{The sd, in units of sigma, of a normal prior about 0 on the intercept and the unpenalised columns. Default
flat.
Give a number.}
\item{sigma_prior}{By default p(sigma) proportional to 1/sigma.
Give a list of \code{shape}, \code{scale}.}
\item{standardize}{Whether the prior applies to columns scaled to an sd of 1. Results are in the data's units either way.
Give \code{TRUE} or \code{FALSE}.
The default is \code{TRUE}.}
\item{groups}{The groups of columns whose joint effects to report; \code{list()} for none. By default they are found by
correlation.
Give a list, each item names or numbers of columns.}
\item{group_correlation}{Every two columns of a found group have a correlation at least this large in size.
Give a number.
The default is \code{0.7}.}
\item{level}{The probability of each interval.
Give a number.
The default is \code{0.95}.}
\item{chains}{How many chains to run.
Give a whole number.
The default is \code{4}.}
\item{seed}{One seed gives one result, on any number of workers.
Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
\item{target_ess}{Sampling goes on until every parameter has this bulk and tail ESS, and an R-hat below 1.01.
Give a number.
The default is \code{400}.}
\item{max_iterations}{Where each chain stops even so. By default 100,000, or fewer if iterations are costly; more for a high
\code{target_ess}.
Give a whole number.}
\item{keep_draws}{Whether to return the draws of every parameter.
Give \code{TRUE} or \code{FALSE}.
The default is \code{FALSE}.}
\item{threads}{How many threads run the chains: 0 for one per processor. The result is the same on any number.
Give a whole number.
The default is \code{1}.}
\item{offset}{Added to the linear predictor, such as the log of each row's exposure. Not under \code{multinomial}.
Give numbers.}
\item{weights}{How often each row counts: a weight of 2 gives the same result as that row twice.
Give numbers.}
\item{trials}{Under \code{logistic}: \code{y} is the number of successes out of so many.
Give numbers.}
\item{status}{Under \code{cox}: 1 for an event at time \code{y}, and 0 for a time that is censored.
Give numbers.}
\item{strata}{Under \code{cox}: a label for each row. Each stratum has its own baseline hazard.
Give a factor or a vector of labels.}
\item{ties}{How \code{cox} treats events at the same time. Default \code{"efron"}.
Give \code{"efron"} or \code{"breslow"}.}
\item{cluster}{A label for each row. Each cluster gets a random intercept. Not under \code{multinomial}.
Give a factor or a vector of labels.}
\item{settle_borderline}{Whether to sample on, where that is cheap, while Monte Carlo error leaves an effect borderline.
Give \code{TRUE} or \code{FALSE}.
The default is \code{TRUE}.}
\item{loo}{Whether to estimate leave-one-out accuracy from the fit's own draws. For at most 100,000 rows.
Give \code{TRUE} or \code{FALSE}.
The default is \code{FALSE}.}
\item{sensitivity}{Whether to find which effects depend on the expected signals and the slab.
Give \code{TRUE} or \code{FALSE}.
The default is \code{FALSE}.}
\item{protect_unpenalized}{Whether to keep the effects of shrunk confounders from passing to the unpenalised columns.
Give \code{TRUE} or \code{FALSE}.
The default is \code{TRUE}.}
\item{categories}{For each category, its 0/1 columns: one for every label but the reference. The prior then treats all its
labels alike, and the fit has \code{levels}.
Give a list, each item names or numbers of columns.}
\item{prior_columns}{Other directions for the prior than the columns of \code{x}, as products need.
Give a list, each item a list of \code{columns}, \code{weights}, \code{replaces}, \code{name}.}
\item{imputations}{For multiple imputation. The draws from all the versions are pooled.
Give a list of \code{cells}, \code{values}, \code{expected}.}
\item{slab_prior_scale}{Learns the slab, under a prior of this scale. Default 0.5, or 2.5 under \code{gaussian} and \code{student-t}.
Give a number.}
\item{prior_scales}{For each column of \code{x}, a fixed multiplier of its prior scale.
Give numbers.}
\item{start}{Under \code{cox}: each row is at risk after this time, up to and at \code{y}.
Give numbers.}
\item{subject}{Whose row each is. One subject's spells must not overlap, and folds keep its rows together.
Give a factor or a vector of labels.}
\item{competing}{Under \code{cox}: 1, 2, ... for a row whose time ended in that competing event, and otherwise 0. Each cause is
fitted, so that the model can predict cumulative incidence.
Give numbers.}
\item{groupings}{Groupings with random effects, crossed or nested. They follow any \code{cluster}.
Give a list, each item a list of \code{labels}, \code{name}, \code{slopes}.}
\item{shared_scales}{Lists of columns that share one local scale, as the shapes of a curve do. The columns of a list are
shrunk together, and count as one in \code{expected_signals}.
Give a list, each item names or numbers of columns.}
}
\value{
A list of those of these that apply.
\item{coefficients}{One entry per column of \code{x}, in the data's own units. Under \code{multinomial}, all the columns for class 0,
then all for class 1, and so on, each against the mean of the classes.
\describe{
\item{name}{}
\item{mean}{}
\item{sd}{}
\item{median}{}
\item{lower}{}
\item{upper}{}
\item{mcse}{}
\item{rhat}{}
\item{ess_bulk}{}
\item{ess_tail}{}
\item{lfsr}{The local false sign rate: the chance that the sign is wrong, min(P(beta <= 0), P(beta >= 0)).}
\item{inclusion}{P(beta != 0), under \code{discrete-mixture} only.}
\item{clarity}{}
\item{ratio}{For one unit, unless the outcome is a measurement.}
\item{class}{Under \code{multinomial}, the class of each entry.}
\item{ratio_per_sd}{The same as \code{ratio}, for one standard deviation of the column.}
\item{column_sd}{The standard deviation of the column.}
}}
\item{intercept}{Constant at 0 under \code{cox} and \code{ordinal}, which have none, and under \code{multinomial}: see \code{intercepts}.}
\item{tau}{The diagnostics are those of log tau.}
\item{sigma}{The scale of the noise. Constant at 1 unless the outcome is a measurement.}
\item{sparsity}{The prior's \code{w}, \code{shape} or \code{delta}, when it was learnt.}
\item{effective_nonzero}{The effective number of non-zero penalised coefficients: the sum of 1 - kappa over them.}
\item{groups}{In the order given or, if they were found, with the largest effect first.}
\item{converged}{Whether every parameter reached \code{target_ess} with an R-hat below 1.01. Read \code{warnings} too.}
\item{convergence}{}
\item{traces}{Of tau, sigma, the two slowest coefficients and the two largest others.}
\item{model}{For \code{predict}.}
\item{draws}{With \code{keep_draws}.}
\item{settings}{Every option as resolved. One that played no part is absent.}
\item{warnings}{}
\item{dispersion}{Under \code{negative-binomial}: theta, where the variance is mu + mu^2 / theta.}
\item{cutpoints}{Under \code{ordinal}: P(y <= k) = logistic(cutpoints[k] - xbeta).}
\item{intercepts}{Under \code{multinomial}, one for each class. They sum to 0.}
\item{clusters}{The random intercepts, one entry per cluster in the order of first appearance.}
\item{credible_sets}{One for each distinct signal among the penalised columns, with the likeliest column's first.}
\item{slab}{If it was learnt.}
\item{loo}{With \code{loo}.}
\item{sensitivity}{With \code{sensitivity}.}
\item{levels}{For each label of each of \code{categories}.}
\item{other_clusters}{The groupings after the first, which is \code{clusters}.}
\item{competing}{One for each competing event.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
