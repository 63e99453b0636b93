% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{simulate_sinc}
\alias{simulate_sinc}
\title{Simulate sinc}
\description{
Noisy values of sin(x)/x at points drawn uniformly from -20 to 20.

The defaults are the design of Experiment 4 in Carvalho, Polson and Scott (2009).
}
\usage{
simulate_sinc(
  ...,
  n = NULL,
  n_test = NULL,
  sigma = NULL,
  seed = random_seed()
)
}
\arguments{
\item{...}{Not used. Give the other options by their full names.}
\item{n}{Give a whole number.
The default is \code{100}.}
\item{n_test}{The number of further points, for judging a fit.
Give a whole number.
The default is \code{100}.}
\item{sigma}{The standard deviation of the noise.
Give a number.
The default is \code{0.15}.}
\item{seed}{Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
}
\value{
A list of those of these that apply.
\item{train}{Points in increasing order of \code{x}.}
\item{test}{Points in increasing order of \code{x}.}
\item{settings}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
