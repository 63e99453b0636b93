% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{sparse_rates}
\alias{sparse_rates}
\title{Sparse rates}
\description{
The benchmarks of estimating \code{n} sparse means under noise of standard deviation 1.
}
\usage{
sparse_rates(
  n,
  signals,
  ...
)
}
\arguments{
\item{n}{Give a whole number.}
\item{signals}{How many of the \code{n} means are not 0.
Give a whole number.}
\item{...}{Not used. Give the other options by their full names.}
}
\value{
A list of those of these that apply.
\item{minimax}{2p log(n/p): the least worst-case summed squared error, as n and p grow with p/n falling to 0.}
\item{universal_threshold}{sqrt (2 log n), which the largest of n values of pure noise approaches.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
