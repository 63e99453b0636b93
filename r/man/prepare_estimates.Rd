% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{prepare_estimates}
\alias{prepare_estimates}
\title{Prepare estimates}
\description{
Turns estimates as they are published into the values and standard errors that \code{fit_means} takes.

At most one of \code{se}, \code{lower} with \code{upper}, \code{statistic} and \code{p} gives the errors.
}
\usage{
prepare_estimates(
  y,
  ...,
  se = NULL,
  lower = NULL,
  upper = NULL,
  statistic = NULL,
  p = NULL,
  scale = NULL,
  limits_level = NULL,
  center = NULL,
  df = NULL
)
}
\arguments{
\item{y}{Give numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{se}{One standard error for all, or one for each. Those of ratios are of their logs.
Give a number, or numbers.}
\item{lower}{The lower limit of each estimate's confidence interval.
Give numbers.}
\item{upper}{Its upper limit.
Give numbers.}
\item{statistic}{Each estimate's t or z statistic.
Give numbers.}
\item{p}{Each estimate's two-sided p-value.
Give numbers.}
\item{scale}{Odds, hazard and other ratios are fitted as their logs.
Give \code{"linear"} or \code{"ratio"}.
The default is \code{"linear"}.}
\item{limits_level}{The confidence level of \code{lower} and \code{upper}, if it is not 0.95.
Give a number.}
\item{center}{The value that the fit will shrink toward, on the scale of \code{y}. Left out, it is 0, or a ratio of 1.
Give a number.}
\item{df}{The degrees of freedom behind the errors, for all or for each. Every standard error is then widened to
make its t the z of the same p-value. A p-value needs none.
Give a number, or numbers.}
}
\value{
A list of those of these that apply.
\item{y}{The logs of ratios. Absent on the linear scale.}
\item{se}{Absent unless they were worked out from limits, statistics or p-values, or widened for \code{df}.}
\item{center}{On the scale of the fit.}
\item{unusable}{The rows to leave out, in order, so that \code{fit_means} takes the rest.}
\item{ratios}{Ratios are possible if the estimates are not negative, and likely if they also gather about 1.}
\item{codes}{}
\item{warnings}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
