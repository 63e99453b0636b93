% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{estimation_error}
\alias{estimation_error}
\title{Estimation error}
\description{
How far estimates are from the truth of a simulation.
}
\usage{
estimation_error(
  estimate,
  truth,
  ...
)
}
\arguments{
\item{estimate}{Give numbers.}
\item{truth}{Give numbers.}
\item{...}{Not used. Give the other options by their full names.}
}
\value{
A list of those of these that apply.
\item{squared}{}
\item{absolute}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
