% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{shrinkage_threshold}
\alias{shrinkage_threshold}
\title{Shrinkage threshold}
\description{
How large an observation must be to escape shrinkage.
}
\usage{
shrinkage_threshold(
  tau,
  ...,
  prior = NULL
)
}
\arguments{
\item{tau}{Give a number.}
\item{...}{Not used. Give the other options by their full names.}
\item{prior}{Default \code{"horseshoe"}. Every parameter left out takes its default.
Give a prior's name, or a list of its \code{name} and parameters.}
}
\value{
A list of those of these that apply.
\item{asymptotic}{sqrt (2 log(1/tau)), the horseshoe's threshold as tau falls to 0. Absent for tau above 1.}
\item{half}{The y whose posterior mean is y/2. Absent if every y is shrunk less than that, or every y more.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
