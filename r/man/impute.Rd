% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{impute}
\alias{impute}
\title{Impute}
\description{
Fills the missing entries of new rows from a covariance model, with standard errors.
}
\usage{
impute(
  model,
  x,
  ...,
  names = NULL
)
}
\arguments{
\item{model}{From \code{fit_covariance}.
Give the \code{model} of a fit, or one from \code{\link{read_model}}.}
\item{x}{New rows, with NaN or null where a value is missing.
Give a matrix, or a data frame of numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{names}{Of the columns of \code{x}, to match them to the model's. Left out, they are taken in the model's order.
Give strings.}
}
\value{
A list of those of these that apply.
\item{names}{}
\item{values}{The rows, with each gap filled by its mean given the rest of its row.}
\item{se}{The standard error of each filled value, and 0 where the value was given.}
\item{warnings}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
