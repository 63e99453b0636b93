% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{analyse_curve}
\alias{analyse_curve}
\title{Analyse curve}
\description{
\code{fit_kernel} on a table. Rows that cannot be used keep their place, with a status.
}
\usage{
analyse_curve(
  table,
  x,
  y,
  ...,
  id = NULL,
  method = NULL,
  bandwidth = NULL,
  max_centers = NULL,
  level = NULL,
  chains = NULL,
  target_ess = NULL,
  seed = random_seed(),
  threads = NULL,
  tau_scale = NULL,
  bounds = NULL,
  as_is = NULL
)
}
\arguments{
\item{table}{Give a data frame.}
\item{x}{The input, or several. Dates are measured in days.
Give strings.}
\item{y}{The outcome.
Give the name of a column.}
\item{...}{Not used. Give the other options by their full names.}
\item{id}{The column that names the rows. It is kept exactly as typed, and takes no part in the fit.
Give the name of a column.}
\item{method}{The horseshoe, or Tipping's relevance vector machine.
Give \code{"horseshoe"} or \code{"rvm"}.
The default is \code{"horseshoe"}.}
\item{bandwidth}{The h of the kernel exp(-d^2/2h^2), in the units of \code{x}. It is one number, or one per column, or a rule:
\code{"evidence"} goes by marginal likelihood, and may warp uneven inputs; \code{"median"} gives exp(-d^2/median
d^2), often too wide.
Give \code{"evidence"} or \code{"median"}, or a number, or numbers.
The default is \code{"evidence"}.}
\item{max_centers}{The most kernels. With more distinct inputs than this, an evenly spread subset carries them.
Give a whole number.
The default is \code{200}.}
\item{level}{The probability of each interval.
Give a number.
The default is \code{0.95}.}
\item{chains}{For the horseshoe. Default 4.
Give a whole number.}
\item{target_ess}{The effective sample size that the horseshoe must reach. Default 400.
Give a number.}
\item{seed}{One seed gives one result, on any number of workers.
Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
\item{threads}{How many threads run the chains: 0 for one per processor. The result is the same on any number.
Give a whole number.
The default is \code{1}.}
\item{tau_scale}{For the horseshoe: the scale of tau's half-Cauchy prior, with each kernel standardised. By default it is 1
under \code{"evidence"}, and otherwise is set for about ten kernels that matter.
Give a number.}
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
\item{rows}{The table's own columns, then the curve at each row, its band and a status.}
\item{curve}{With one input: the curve at evenly spaced values of it, after any warp.}
}}
\item{warnings}{The fit's own, and those about rows that were left out.}
\item{methods}{For the methods section of a paper.}
\item{fit}{}
\item{model}{For \code{predict_table}.}
\item{rows}{The table's row for each entry of \code{fit.fitted}.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
