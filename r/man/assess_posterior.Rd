% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{assess_posterior}
\alias{assess_posterior}
\title{Assess posterior}
\description{
Judges a whole posterior against the truth of a simulation: its error, its spread and its coverage.
}
\usage{
assess_posterior(
  fit,
  truth,
  ...,
  squared_radii = NULL
)
}
\arguments{
\item{fit}{A result of \code{fit_means}, or the \code{coefficients} of \code{fit_regression}.
Give a list of \code{mean}, \code{sd}, \code{lower}, \code{upper}, \code{draws}.}
\item{truth}{Give numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{squared_radii}{Squared distances from the truth, for \code{mass_beyond}. They need \code{fit.draws}.
Give numbers.}
}
\value{
A list of those of these that apply.
\item{squared_error}{Of the posterior mean, summed over the parameters.}
\item{total_variance}{The sum of the posterior variances: the squared error that the posterior expects of its mean.}
\item{squared_distance}{The posterior mean of the squared distance from the truth, which is the sum of those two.}
\item{covered}{Whether each interval holds its true value, as 1 or 0.}
\item{true_values}{The distinct true values, in increasing order.}
\item{coverage}{The share of intervals that hold the truth, at each of \code{true_values}.}
\item{mass_beyond}{The share of draws farther from the truth than each of \code{squared_radii}.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
