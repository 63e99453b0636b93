% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{fit_summary}
\alias{fit_summary}
\title{Fit summary}
\description{
The horseshoe regression of an outcome on many variants, from their z-scores and correlations alone.

docs/summary-statistics.md states the model. Give \code{z}, or \code{effects} with \code{se} or \code{p}.
}
\usage{
fit_summary(
  n,
  correlations,
  ...,
  z = NULL,
  effects = NULL,
  se = NULL,
  p = NULL,
  minus_log10_p = NULL,
  panel_size = NULL,
  omitted = NULL,
  names = NULL,
  frequencies = NULL,
  goal = NULL,
  shrinkage = NULL,
  check_neighbours = NULL,
  expected_signals = NULL,
  tail = NULL,
  level = NULL,
  chains = NULL,
  seed = random_seed(),
  target_ess = NULL,
  score_tolerance = NULL,
  max_iterations = NULL,
  threads = NULL
)
}
\arguments{
\item{n}{How many people the study had: one number, or one for each variant.
Give a number, or numbers.}
\item{correlations}{One matrix, or one for each block of consecutive variants. Variants of different blocks are taken to be
uncorrelated.
Give a list, each item a matrix.}
\item{...}{Not used. Give the other options by their full names.}
\item{z}{Each variant's z or t statistic, from the regression of the outcome on it alone.
Give numbers.}
\item{effects}{Each variant's effect in that regression, such as a log odds ratio.
Give numbers.}
\item{se}{The standard errors of \code{effects}.
Give numbers.}
\item{p}{Their two-sided p-values. Only the signs of \code{effects} are then used.
Give numbers.}
\item{minus_log10_p}{The same as -log10 p, which holds values that are too small for \code{p}.
Give numbers.}
\item{panel_size}{How many people the correlations come from. Their error grows with the signal, and is allowed for.
Genotypes give their own number. A matrix is taken to be of 500, unless it shows itself to be the
study's own.
Give a whole number.}
\item{omitted}{They serve only to find \code{incomplete_sets}.
Give a list of \code{z}, \code{effects}, \code{se}, \code{p}, \code{minus_log10_p}, \code{beside}.}
\item{names}{Default \code{x1}, \code{x2}, ...
Give strings.}
\item{frequencies}{Those of the alleles, which give \code{weights} when there is no \code{se}.
Give numbers.}
\item{goal}{A score needs only precise weights, and fine-mapping that every variant converges. Default
\code{"fine-mapping"} for up to 5,000 variants.
Give \code{"score"} or \code{"fine-mapping"}.}
\item{shrinkage}{How far to shrink the correlations toward 0, from 0 to 1. By default it is estimated for each block,
along with a taper, and is 0 if they are the study's own.
Give a number.}
\item{check_neighbours}{Whether to set aside variants whose z-scores contradict their neighbours'.
Give \code{TRUE} or \code{FALSE}.
The default is \code{TRUE}.}
\item{expected_signals}{About how many of the variants matter. Default 2 for fine-mapping and 10 for a score, or one in 1,000 if
that is more.
Give a number.}
\item{tail}{How light the prior's tail is, from 0.5 for the horseshoe to 3 for a trait on which most variants act.
By default it is learnt for a score, and 0.5 for fine-mapping.
Give a number.}
\item{level}{The probability of each interval and credible set.
Give a number.
The default is \code{0.95}.}
\item{chains}{How many chains to run. Default 2 for a score, and 4 for fine-mapping.
Give a whole number.}
\item{seed}{One seed gives one result, on any number of workers.
Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
\item{target_ess}{Fine-mapping goes on until every parameter has this bulk and tail ESS, and an R-hat below 1.01.
Give a number.
The default is \code{400}.}
\item{score_tolerance}{A score goes on until Monte Carlo error is at most this share of its variance.
Give a number.
The default is \code{0.005}.}
\item{max_iterations}{Where each chain stops even so. By default 2,000 for a score, and up to 100,000 for fine-mapping.
Give a whole number.}
\item{threads}{How many threads run the blocks: 0 for one per processor. The result is the same on any number.
Give a whole number.
The default is \code{1}.}
}
\value{
A list of those of these that apply.
\item{summary}{Plain sentences: of the heritability, the credible sets and the correlations.}
\item{coefficients}{One entry per variant, per standard deviation of the variant and of the outcome. One that was set aside
has a mean of 0, and NaN for the rest.
\describe{
\item{name}{}
\item{z}{As it was given, or as it follows from \code{effects}.}
\item{mean}{}
\item{sd}{}
\item{lower}{}
\item{upper}{}
\item{lfsr}{The chance that the sign is wrong.}
\item{probability}{The chance that it is a signal: that its effect exceeds half the standard error that it would have
alone.}
\item{median}{Under \code{"fine-mapping"}.}
\item{mcse}{Under \code{"fine-mapping"}.}
\item{rhat}{Under \code{"fine-mapping"}.}
\item{ess_bulk}{Under \code{"fine-mapping"}.}
\item{ess_tail}{Under \code{"fine-mapping"}.}
}}
\item{weights}{With \code{se} or \code{frequencies}.}
\item{tau}{The diagnostics are those of log tau.}
\item{tail}{That of the prior that was used. It is 0.5 for the horseshoe.}
\item{heritability}{The share of the outcome's variance that the variants explain, on the scale that was observed.}
\item{credible_sets}{In the order of the blocks.}
\item{incomplete_sets}{The sets, by index from 1, beside which a variant that was set aside is about as strong as any member.}
\item{correlations}{How well the correlations fit the z-scores.}
\item{score_error}{For a score, the share of its variance that is Monte Carlo error.}
\item{converged}{Whether the goal was reached. The verdict of \code{convergence} says what was diagnosed.}
\item{convergence}{}
\item{settings}{Every option as resolved.}
\item{warnings}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
