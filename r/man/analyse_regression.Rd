% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{analyse_regression}
\alias{analyse_regression}
\title{Analyse regression}
\description{
\code{fit_regression} on a table, with categories, missing values and a status for every row and column.
}
\usage{
analyse_regression(
  table,
  y,
  ...,
  id = NULL,
  family = NULL,
  event = NULL,
  levels = NULL,
  weights_are = NULL,
  censored = NULL,
  status = NULL,
  strata = NULL,
  offset = NULL,
  exposure = NULL,
  weights = NULL,
  trials = NULL,
  cluster = NULL,
  fold = NULL,
  start = NULL,
  predictors = NULL,
  exclude = NULL,
  unpenalized = NULL,
  missing = NULL,
  reference = NULL,
  interactions = NULL,
  smooth = NULL,
  log = NULL,
  slopes = NULL,
  effect_of = NULL,
  noise_df = NULL,
  prior = NULL,
  expected_signals = NULL,
  tau_scale = NULL,
  tau = NULL,
  slab = NULL,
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
  ties = NULL,
  settle_borderline = NULL,
  loo = NULL,
  sensitivity = NULL,
  protect_unpenalized = NULL,
  slab_prior_scale = NULL,
  bounds = NULL,
  as_is = NULL,
  needs_folds = NULL,
  matrix = NULL,
  matrix_names = NULL
)
}
\arguments{
\item{table}{Give a data frame.}
\item{y}{The outcome: a measurement, a class, a count, or a time with \code{status}.
Give the name of a column.}
\item{...}{Not used. Give the other options by their full names.}
\item{id}{The column that names the rows. It is kept exactly as typed, and takes no part in the fit.
Give the name of a column.}
\item{family}{The distribution of the outcome. By default it follows from \code{status}, \code{trials}, \code{exposure} or
\code{levels}, or else from the outcome's name and values.
Give \code{"gaussian"}, \code{"logistic"}, \code{"student-t"}, \code{"poisson"}, \code{"negative-binomial"}, \code{"cox"}, \code{"ordinal"} or \code{"multinomial"}.}
\item{event}{The class whose probability is modelled, or the \code{status} that is an event. By default it goes by what
the labels mean, such as "case" or "died".
Give a string.}
\item{levels}{The outcome's classes, the lowest first. Grades in text need it. It makes \code{"ordinal"} the default
family.
Give strings.}
\item{weights_are}{Whether a weight is how often its row occurred, or only its relative importance. By default, weights
with fractions are sampling weights.
Give \code{"counts"} or \code{"sampling"}.}
\item{censored}{The \code{status} that means no event, or several. Any other status is a competing event. By default it goes
by what the labels mean, such as "censored" or 0.
Give one label or several.}
\item{status}{Whether each time in \code{y} ended in the event or was censored. It makes \code{"cox"} the default family.
Give the name of a column.}
\item{strata}{For a time: each label has its own baseline hazard.
Give the name of a column.}
\item{offset}{Added to the linear predictor.
Give the name of a column.}
\item{exposure}{The time or size that each count is of: an offset of its log. It makes \code{"negative-binomial"} the default
family.
Give the name of a column.}
\item{weights}{How much each row counts. See \code{weights_are}.
Give the name of a column.}
\item{trials}{The number of trials, of which \code{y} counts the successes. It makes \code{"logistic"} the default family.
Give the name of a column.}
\item{cluster}{Each label gets a random intercept. Several columns may be crossed or nested.
Give names of columns.}
\item{fold}{In cross-validation, the rows of each label are held out together.
Give the name of a column.}
\item{start}{For a time: when each row came under observation. It is at risk after that, up to \code{y}.
Give the name of a column.}
\item{predictors}{The columns to predict from, by default all that play no other part. A column of text becomes
indicators, named \code{column=label}.
Give names of columns.}
\item{exclude}{Columns to leave out.
Give names of columns.}
\item{unpenalized}{Predictors, or interactions such as \code{"a:b"}, not to shrink.
Give names of columns.}
\item{missing}{What to do about missing predictors, by default \code{"impute"}. A row with no outcome is always left out.
Give \code{"drop-rows"}, \code{"drop-columns"}, \code{"median"} or \code{"impute"}.}
\item{reference}{For a column, the level that its others are compared with. Default: the first in order.
Give a named vector or list.}
\item{interactions}{Pairs of predictors whose products to add, such as \code{"age:sex"}, or \code{"all"}.
Give a list, each item \code{"a:b"} or \code{c("a", "b")}, or \code{"all"}.}
\item{smooth}{Predictors that may act along a curve, or \code{"all"} that have five or more values.
Give names of columns, or \code{"all"}.}
\item{log}{Predictors to take the logarithm of, or that of 1 + x if there are zeros.
Give names of columns.}
\item{slopes}{Slopes that vary between clusters, such as \code{"days:subject"}.
Give strings.}
\item{effect_of}{Predictors whose average effect on the outcome's own scale is wanted, such as a risk difference.
Give names of columns.}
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
\item{ties}{How \code{cox} treats events at the same time. Default \code{"efron"}.
Give \code{"efron"} or \code{"breslow"}.}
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
\item{slab_prior_scale}{Learns the slab, under a prior of this scale. Default 0.5, or 2.5 under \code{gaussian} and \code{student-t}.
Give a number.}
\item{bounds}{What to put for numbers that are given as limits, such as <0.14 or 4+.
Give \code{"half"}, \code{"limit"}, \code{"labels"} or \code{"missing"}.}
\item{as_is}{The doubts to pass over, by the names that their questions give, such as \code{"missing-code"}.
Give strings.}
\item{needs_folds}{Whether \code{add_accuracy} or \code{add_short_list} is to follow. Data that they would refuse are then refused
before the fit.
Give \code{TRUE} or \code{FALSE}.
The default is \code{FALSE}.}
\item{matrix}{Further predictors, usually sparse, with a row for each of the table's.
Give a matrix, or a data frame of numbers.}
\item{matrix_names}{Those of its columns. Default \code{x1}, \code{x2}, ...
Give strings.}
}
\value{
A list of those of these that apply.
\item{summary}{The answer in plain words, the main finding first.}
\item{answers}{The sentences of \code{summary}, by the question that each answers.}
\item{tables}{Results by name, as data frames. The first is the main one.
\describe{
\item{coefficients}{Any intercept or cutpoints; every predictor in the table's order, with a status; the interactions; and
any dispersion, sd of the clusters or learnt slab. Under \code{"multinomial"}, all that for each class in
turn.}
\item{groups}{The joint effect of each group of correlated predictors.}
\item{rows}{Each row's outcome, what was fitted to it, and its status. \code{loo} and \code{add_accuracy} add held-out
predictions.}
\item{credible_sets}{A row for each member of each credible set.}
\item{check}{The predictive check's counts, in the data and in data simulated from the fit.}
\item{ratios}{Odds, rate or hazard ratios, per unit and per standard deviation, if the family has them.}
\item{clusters}{With \code{cluster}: the intercept of each, about 0.}
\item{draws}{With \code{keep_draws}, in the form that R's posterior package reads.}
\item{sensitivity}{With \code{sensitivity}.}
\item{loo}{With \code{loo}: one row of scores.}
\item{accuracy}{From \code{add_accuracy}.}
\item{short_list}{From \code{add_short_list}: the held-out score of each length of list, between those of no predictor and of
all.}
\item{levels}{Each label of each category, against the rows that have its other labels.}
\item{curves}{With \code{smooth}: whether each predictor matters, and whether its effect bends.}
\item{smooths}{With \code{smooth}: each curve on a grid, about its mean, with its band.}
\item{effects}{With \code{effect_of}: the average difference and ratio.}
\item{causes}{The coefficients of each competing event.}
\item{short_coefficients}{From \code{add_short_list}: the coefficients of the short list's own model.}
}}
\item{warnings}{The fit's own, and those about rows and columns that were left out.}
\item{methods}{For the methods section of a paper.}
\item{fit}{}
\item{check}{}
\item{model}{For \code{predict_table}. It holds the labels of the categories and how to fill gaps, and survives
\code{saveRDS}.}
\item{request}{The options that \code{fit_regression} was given.}
\item{design}{The rows that were fitted.}
\item{fitted}{One per row of the design, as \code{mean} of \code{predict}. Under \code{"logistic"}, the probability of the event.}
\item{probabilities}{Under \code{"ordinal"} and \code{"multinomial"}: a row per row of the design, and a column per class.}
\item{roles}{The columns that played other parts, as the table spells them.}
\item{coding}{For two classes or a status: what counted as the event.}
\item{accuracy}{From \code{add_accuracy}.}
\item{selection}{From \code{add_short_list}.}
\item{clear}{The predictors that have a clear association with the outcome, with the surest first.}
\item{borderline}{Those whose interval ends too near to no effect to tell.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
