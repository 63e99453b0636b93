% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{shrinkage_posterior}
\alias{shrinkage_posterior}
\title{Shrinkage posterior}
\description{
The posterior of the shrinkage kappa = 1/(1 + tau^2u), given one observation.
}
\usage{
shrinkage_posterior(
  tau,
  y,
  kappa,
  ...,
  prior = NULL
)
}
\arguments{
\item{tau}{Give a number.}
\item{y}{One observation, in standard deviations of the noise.
Give a number.}
\item{kappa}{Where to evaluate the density, each strictly between 0 and 1.
Give numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{prior}{Default \code{"horseshoe"}. Every parameter left out takes its default.
Give a prior's name, or a list of its \code{name} and parameters.}
}
\value{
A list of those of these that apply.
\item{density}{At each \code{kappa}. It leaves out the point mass of \code{discrete-mixture} and of \code{normal}.}
\item{mean}{E[kappa | y], with any point mass included.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
