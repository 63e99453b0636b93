% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{analyse_means}
\alias{analyse_means}
\title{Analyse means}
\description{
\code{fit_means} and \code{compare_priors} on a table. Rows that cannot be used keep their place, with a status.
}
\usage{
analyse_means(
  table,
  y,
  ...,
  se = NULL,
  lower = NULL,
  upper = NULL,
  statistic = NULL,
  p = NULL,
  scale = NULL,
  limits_level = NULL,
  df = NULL,
  id = NULL,
  center = NULL,
  compare = NULL,
  prior = NULL,
  tau = NULL,
  tau_scale = NULL,
  expected_signals = NULL,
  c1 = NULL,
  c2 = NULL,
  level = NULL,
  signal_rule = NULL,
  false_sign_rate = NULL,
  draws = NULL,
  seed = random_seed(),
  threads = NULL,
  bounds = NULL,
  as_is = NULL
)
}
\arguments{
\item{table}{Give a data frame.}
\item{y}{The estimates.
Give the name of a column.}
\item{...}{Not used. Give the other options by their full names.}
\item{se}{The standard errors, or one number for all; for ratios, those of their logs.
Give the name of a column, or a number.}
\item{lower}{The lower confidence limits.
Give the name of a column.}
\item{upper}{The upper confidence limits.
Give the name of a column.}
\item{statistic}{The t or z statistics.
Give the name of a column.}
\item{p}{The two-sided p-values.
Give the name of a column.}
\item{scale}{Odds, hazard and other ratios are fitted as their logs.
Give \code{"linear"} or \code{"ratio"}.}
\item{limits_level}{The confidence level of \code{lower} and \code{upper}, if it is not 0.95.
Give a number.}
\item{df}{The degrees of freedom behind the errors, or one number for all. By default they come from a column of
that name, or from the p-values beside them.
Give the name of a column, or a number.}
\item{id}{The column that names the rows. It is kept exactly as typed, and takes no part in the fit.
Give the name of a column.}
\item{center}{The value to shrink toward, by default 0 or a ratio of 1, or \code{"estimate"} for the one of highest
marginal likelihood.
Give a number, or \code{"estimate"}.}
\item{compare}{The priors to rank by their evidence. Default: the horseshoe, the Laplace and the normal. \code{list()} ranks
none.
Give a list, each item a prior's name, or a list of its \code{name} and parameters.}
\item{prior}{The name of the prior on the effects, or an object with its name and parameters. Default \code{"horseshoe"}.
Give a prior's name, or a list of its \code{name} and parameters.}
\item{tau}{The global scale: a rule, or a fixed value.
Give a number, or \code{"bayes"}, \code{"truncated"}, \code{"mmle"}, \code{"cv"}, \code{"threshold"}, \code{"known"} or \code{"known-log"}.
The default is \code{"bayes"}.}
\item{tau_scale}{The scale of tau's half-Cauchy prior, under \code{bayes} and \code{truncated}. Default 1.
Give a number.}
\item{expected_signals}{How many means are not at the centre, for the rules \code{known} and \code{known-log}.
Give a number.}
\item{c1}{For \code{threshold}: at least 2. Default 2.1.
Give a number.}
\item{c2}{For \code{threshold}: at least 1. Default 1.1.
Give a number.}
\item{level}{The probability of each interval.
Give a number.
The default is \code{0.95}.}
\item{signal_rule}{Which means count as signals. They are those that a test finds at \code{false_sign_rate}, whatever the prior,
or those whose shrinkage is below one half.
Give \code{"false-sign-rate"} or \code{"shrinkage"}.
The default is \code{"false-sign-rate"}.}
\item{false_sign_rate}{The share of the signals that may be false: truly at the centre, or on its other side.
Give a number.
The default is \code{0.05}.}
\item{draws}{How many independent draws of all the means to return.
Give a whole number.
The default is \code{0}.}
\item{seed}{For \code{draws} alone: nothing else is random.
Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
\item{threads}{How many threads weigh the priors: 0 for one per processor.
Give a whole number.
The default is \code{1}.}
\item{bounds}{What to put for numbers that are given as limits, such as <0.14 or 4+.
Give \code{"half"}, \code{"limit"}, \code{"labels"} or \code{"missing"}.}
\item{as_is}{The doubts to pass over, by the names that their questions give, such as \code{"missing-code"}.
Give strings.}
}
\value{
A list of those of these that apply.
\item{summary}{The answer in plain words, the main finding first.}
\item{tables}{Results by name, as data frames. The first is the main one.
\describe{
\item{estimates}{The table's own columns, then the results and a status for every row.}
\item{priors}{}
\item{draws}{If \code{draws} was given, in the form that R's posterior package reads.}
}}
\item{warnings}{The fit's own, and those about rows that were left out.}
\item{methods}{For the methods section of a paper.}
\item{fit}{Of the logs, if the estimates are ratios.}
\item{comparison}{}
\item{rows}{The table's row for each entry of \code{fit}.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
