% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{simulate_returns}
\alias{simulate_returns}
\title{Simulate returns}
\description{
Monthly returns from a Gaussian factor model.

The default sizes are those of the mutual-fund data in Table 3 of Carvalho, Polson and Scott (2009).
}
\usage{
simulate_returns(
  ...,
  n = NULL,
  n_test = NULL,
  p = NULL,
  sectors = NULL,
  seed = random_seed()
)
}
\arguments{
\item{...}{Not used. Give the other options by their full names.}
\item{n}{Months to estimate from.
Give a whole number.
The default is \code{60}.}
\item{n_test}{Further months, for judging an estimate.
Give a whole number.
The default is \code{26}.}
\item{p}{The number of assets.
Give a whole number.
The default is \code{59}.}
\item{sectors}{Each asset follows the market and one of this many sectors.
Give a whole number.
The default is \code{6}.}
\item{seed}{Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
}
\value{
A list of those of these that apply.
\item{train}{A row per month and a column per asset, in percent.}
\item{test}{A matrix in column-major order. The \code{x} of a regression, a lasso or a prediction may be sparse.}
\item{names}{A sector's letter and a number, such as "B3". The assets of a sector are adjacent.}
\item{covariance}{The true covariance.}
\item{settings}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
