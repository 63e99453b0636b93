% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{shrink}
\alias{shrink}
\title{Shrink}
\description{
The posterior of theta at each y ~ N(theta, sigma^2), for a fixed tau.
}
\usage{
shrink(
  y,
  tau,
  ...,
  prior = NULL,
  sigma = NULL,
  level = NULL
)
}
\arguments{
\item{y}{Give numbers.}
\item{tau}{The global scale, in units of sigma.
Give a number.}
\item{...}{Not used. Give the other options by their full names.}
\item{prior}{Default \code{"horseshoe"}. Every parameter left out takes its default.
Give a prior's name, or a list of its \code{name} and parameters.}
\item{sigma}{The standard deviation of the noise.
Give a number.
The default is \code{1}.}
\item{level}{The probability of each interval.
Give a number.
The default is \code{0.95}.}
}
\value{
A list of those of these that apply.
\item{mean}{}
\item{variance}{}
\item{median}{}
\item{lower}{}
\item{upper}{}
\item{log_marginal}{log m(y), where m is the density of y with theta integrated out.}
\item{score}{d log m(y) / dy. By Tweedie's formula the mean is y + sigma^2 * score.}
\item{shrinkage}{E[kappa | y]: 0 leaves y as it is, and 1 shrinks it to 0.}
\item{lfsr}{The local false sign rate, min(P(theta <= 0), P(theta >= 0)).}
\item{inclusion}{P(theta != 0 | y), under \code{discrete-mixture} only.}
\item{settings}{}
\item{warnings}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
