% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{fit_covariance}
\alias{fit_covariance}
\title{Fit covariance}
\description{
A positive definite covariance with a sparse inverse, also when the columns outnumber the rows.

An option that the method does not use is refused.
}
\usage{
fit_covariance(
  x,
  ...,
  names = NULL,
  method = NULL,
  level = NULL,
  target_ess = NULL,
  folds = NULL,
  iterations = NULL,
  ridge = NULL,
  seed = random_seed(),
  threads = NULL,
  missing = NULL
)
}
\arguments{
\item{x}{A row per observation. NaN marks a gap, which \code{missing} must allow.
Give a matrix, or a data frame of numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{names}{Of the columns. Default x1, x2, ...
Give strings.}
\item{method}{How the covariance is estimated. \code{"horseshoe"} and \code{"lasso-cholesky"} depend on the order of the
columns.
Give \code{"horseshoe"}, \code{"lasso-cholesky"}, \code{"lasso-and"}, \code{"lasso-or"}, \code{"model-average"} or \code{"sample"}.
The default is \code{"horseshoe"}.}
\item{level}{Of the intervals of filled cells, and of those that decide the horseshoe's edges. Default 0.95.
Give a number.}
\item{target_ess}{For the horseshoe: the effective sample size that each regression must reach, or with gaps the chains
together. Default 400.
Give a number.}
\item{folds}{For the lassos: of the cross-validation in each regression. Default 10, or the rows if they are fewer.
Give a whole number.}
\item{iterations}{For \code{"model-average"}: the moves in each of its four searches. The default grows with the columns, and
is raised if the searches disagree.
Give a whole number.}
\item{ridge}{For \code{"lasso-and"}, \code{"lasso-or"} and \code{"sample"}: the share of each variance to add to it. By default
none, or 0.1 with a warning if there is no estimate without it.
Give a number.}
\item{seed}{One seed gives one result, on any number of workers.
Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
\item{threads}{How many threads run the regressions or searches: 0 for one per processor. The result is the same on any
number.
Give a whole number.
The default is \code{1}.}
\item{missing}{\code{"estimate"} fits every observed cell, taking the gaps as missing at random, and fills them in.
Give \code{"refuse"} or \code{"estimate"}.
The default is \code{"refuse"}.}
}
\value{
A list of those of these that apply.
\item{names}{}
\item{mean}{}
\item{covariance}{Positive definite.}
\item{precision}{The inverse of \code{covariance}.}
\item{correlation}{A matrix in column-major order. The \code{x} of a regression, a lasso or a prediction may be sparse.}
\item{partial_correlation}{With 1 on the diagonal.}
\item{edges}{The strongest first.}
\item{inclusion}{For \code{"model-average"}: the posterior probability of every edge.}
\item{model}{For \code{impute}. It survives \code{saveRDS}.}
\item{settings}{Only the options that the method uses are present.}
\item{warnings}{}
\item{filled}{If \code{x} has gaps.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
