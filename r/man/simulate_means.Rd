% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{simulate_means}
\alias{simulate_means}
\title{Simulate means}
\description{
Sparse means and noisy observations of them.

The defaults are the design of Figure 3 in Carvalho, Polson and Scott (2009).
}
\usage{
simulate_means(
  ...,
  n = NULL,
  signals = NULL,
  sigma = NULL,
  replicates = NULL,
  seed = random_seed()
)
}
\arguments{
\item{...}{Not used. Give the other options by their full names.}
\item{n}{The number of means.
Give a whole number.
The default is \code{1000}.}
\item{signals}{These come first, and the other means are 0. Default: 1\% of size 10, and 9\% of size 2.
Give a list, each item a list of \code{count}, \code{share}, \code{size}, \code{df}.}
\item{sigma}{The standard deviation of one observation.
Give a number.
The default is \code{1}.}
\item{replicates}{Give a whole number.
The default is \code{2}.}
\item{seed}{Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
}
\value{
A list of those of these that apply.
\item{y}{One row of replicates per mean, as \code{fit_means} takes it.}
\item{observed}{The average of each row.}
\item{theta}{The true means.}
\item{settings}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
