% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{fit_model_average}
\alias{fit_model_average}
\title{Fit model average}
\description{
Bayesian model averaging of Gaussian regressions on subsets of the columns, under Zellner-Siow priors.

Gaussian regression on every subset of the columns, under the null-based Zellner-Siow prior.
}
\usage{
fit_model_average(
  x,
  y,
  ...,
  names = NULL,
  unpenalized = NULL,
  size_prior = NULL,
  method = NULL,
  target_mcse = NULL,
  max_iterations = NULL,
  best_models = NULL,
  seed = random_seed()
)
}
\arguments{
\item{x}{One row per observation and one column per predictor.
Give a matrix, or a data frame of numbers.}
\item{y}{Give numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{names}{Distinct names for the columns of \code{x}. Default \code{x1}, \code{x2}, ...
Give strings.}
\item{unpenalized}{Columns that are in every model, with flat priors.
Give names or numbers of columns.}
\item{size_prior}{Each column is in with probability w ~ Beta(a, b). Default 1 and 1, which makes every size equally
likely.
Give a list of \code{a}, \code{b}.}
\item{method}{Default \code{"enumerate"}, which is exact, for up to 16 columns to choose from. It takes at most 25.
Give \code{"enumerate"} or \code{"mcmc"}.}
\item{target_mcse}{MCMC ends when no inclusion probability has a larger Monte Carlo standard error.
Give a number.
The default is \code{0.01}.}
\item{max_iterations}{The most sweeps of each chain after warm-up. The default falls from 100,000 to 1,000 as \code{x} grows.
Give a whole number.}
\item{best_models}{How many of the most probable models to list.
Give a whole number.
The default is \code{10}.}
\item{seed}{After enumeration it affects only the draws saved in \code{model}.
Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
}
\value{
A list of those of these that apply.
\item{coefficients}{One entry per column of \code{x}, in the data's own units. A model without the column counts as 0.
\describe{
\item{name}{}
\item{mean}{}
\item{sd}{}
\item{inclusion}{The posterior probability that the column is in the model.}
\item{inclusion_mcse}{The Monte Carlo standard error of \code{inclusion}; 0 after enumeration.}
}}
\item{intercept}{}
\item{sigma}{The square root of the posterior mean of sigma^2.}
\item{size_probability}{Entry k is the probability that k columns are chosen, up to the largest k that was met.}
\item{best_models}{The most probable first.}
\item{visits}{How many models were enumerated, or how many sweeps of all chains were averaged.}
\item{converged}{}
\item{model}{For predicting, and for \code{\link{write_model}}.}
\item{settings}{}
\item{warnings}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
