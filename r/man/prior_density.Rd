% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{prior_density}
\alias{prior_density}
\title{Prior density}
\description{
A prior's densities of theta and of kappa, for plots. Its score function is \code{shrink}'s \code{score}.
}
\usage{
prior_density(
  ...,
  prior = NULL,
  tau = NULL,
  theta = NULL,
  kappa = NULL
)
}
\arguments{
\item{...}{Not used. Give the other options by their full names.}
\item{prior}{Default \code{"horseshoe"}. Every parameter left out takes its default.
Give a prior's name, or a list of its \code{name} and parameters.}
\item{tau}{Give a number.
The default is \code{1}.}
\item{theta}{Where to evaluate the density of theta, in units of sigma.
Give numbers.}
\item{kappa}{Where to evaluate the density of the shrinkage kappa = 1 / (1 + tau^2u), each between 0 and 1.
Give numbers.}
}
\value{
A list of those of these that apply.
\item{theta}{The density at each \code{theta}. It is \code{Inf} at 0 for a prior with a pole there.}
\item{kappa}{The density at each \code{kappa}.}
\item{atom}{A point mass that the densities leave out: at kappa = 1 and theta = 0 for \code{discrete-mixture}, in kappa for \code{normal}.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
