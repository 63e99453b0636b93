% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{means_likelihood}
\alias{means_likelihood}
\title{Means likelihood}
\description{
The marginal likelihood of tau and sigma on a grid, for plots.
}
\usage{
means_likelihood(
  y,
  tau,
  sigma,
  ...,
  prior = NULL
)
}
\arguments{
\item{y}{One value per mean, or one row of replicates per mean.
Give a matrix, or a data frame of numbers.}
\item{tau}{Give numbers.}
\item{sigma}{Give numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{prior}{Default \code{"horseshoe"}. Every parameter left out takes its default.
Give a prior's name, or a list of its \code{name} and parameters.}
}
\value{
A list of those of these that apply.
\item{log_likelihood}{log p(y | tau, sigma), with the means integrated out.}
\item{log_joint}{The log joint density of y, log tau and log sigma under the default priors. Subtracting the \code{log_evidence} of
\code{fit_means} with sigma estimated gives the log posterior density.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
