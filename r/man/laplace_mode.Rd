% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{laplace_mode}
\alias{laplace_mode}
\title{Laplace mode}
\description{
The posterior mode of each mean under the Laplace prior: the lasso, or soft thresholding at 1/tau.
}
\usage{
laplace_mode(
  y,
  tau,
  ...
)
}
\arguments{
\item{y}{In standard deviations of the noise.
Give numbers.}
\item{tau}{Give a number.}
\item{...}{Not used. Give the other options by their full names.}
}
\value{Numbers.}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
