% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{fill_medians}
\alias{fill_medians}
\title{Fill medians}
\description{
Replaces each missing value with the median of its column. A column with nothing observed is refused.
}
\usage{
fill_medians(
  x,
  ...,
  names = NULL
)
}
\arguments{
\item{x}{NaN marks a missing value.
Give a matrix, or a data frame of numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{names}{For messages.
Give strings.}
}
\value{
A list of those of these that apply.
\item{x}{A matrix in column-major order. The \code{x} of a regression, a lasso or a prediction may be sparse.}
\item{medians}{One per column. Set them as a model's \code{medians}, and \code{predict} fills new rows in the same way.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
