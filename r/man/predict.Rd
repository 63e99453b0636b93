% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{predict.farrier_model}
\alias{predict.farrier_model}
\title{Predict}
\description{
Predicts new rows from a saved model. Nothing in it is random.
}
\usage{
\method{predict}{farrier_model}(
  object,
  x,
  ...,
  names = NULL,
  level = NULL,
  intervals = NULL,
  offset = NULL,
  cluster = NULL,
  strata = NULL,
  times = NULL,
  groupings = NULL
)
}
\arguments{
\item{object}{From \code{fit_regression}, \code{fit_lasso}, \code{fit_model_average} or \code{fit_kernel}.
Give the \code{model} of a fit, or one from \code{\link{read_model}}.}
\item{x}{One row per prediction. It may be sparse.
Give a matrix, or a data frame of numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{names}{The columns of \code{x}, which may then be in any order and include others. Left out, they are the model's.
Give strings.}
\item{level}{The probability of each interval.
Give a number.
The default is \code{0.95}.}
\item{intervals}{Whether to give the intervals, which take nearly all of the time.
Give \code{TRUE} or \code{FALSE}.
The default is \code{TRUE}.}
\item{offset}{Added to the linear predictor. A model that was fitted with one needs it. Zeros give rates per unit.
Give numbers.}
\item{cluster}{A label for each row. Rows of a cluster that was not in training, or all if this is left out, belong to
a new cluster, and their intervals allow for how clusters differ.
Give a factor or a vector of labels.}
\item{strata}{With \code{times}, if the model has strata: a label for each row.
Give a factor or a vector of labels.}
\item{times}{Under \code{cox}: the times at which to give \code{survival}.
Give numbers.}
\item{groupings}{The rows' labels in the model's groupings, in order, after any \code{cluster}. One with no labels, or left
out, is taken as new.
Give a list, each item a list of \code{labels}, \code{name}, \code{slopes}.}
}
\value{
A list of those of these that apply.
\item{mean}{The expected \code{y}. Under \code{logistic}, the probability of a success; under \code{cox}, the hazard over that at
the training means; under \code{multinomial}, the most probable class.}
\item{lower}{With \code{upper}, an interval for that mean.}
\item{upper}{}
\item{predictive_lower}{With \code{predictive_upper}, an interval for a new observation. For measurements and counts.}
\item{predictive_upper}{}
\item{family}{The distribution of \code{y} about the linear predictor eta. docs/outcomes.md states each.

- \code{gaussian}, \code{student-t}: a measurement about eta.
- \code{logistic}: 0 or 1, or the successes out of \code{trials}, with log odds eta.
- \code{poisson}, \code{negative-binomial}: a count whose mean is exp(eta).
- \code{cox}: a time, with \code{status}, whose hazard is in proportion to exp(eta).
- \code{ordinal}, \code{multinomial}: a class 0, 1, ..., K - 1, in order or not.}
\item{level}{}
\item{outside}{For a curve, the rows beyond the training range. Otherwise, those far beyond it.}
\item{warnings}{}
\item{probabilities}{Under \code{ordinal} and \code{multinomial}: a row per row of \code{x}, and a column per class.}
\item{survival}{With \code{times}: the chance of no event by then, with a row per row of \code{x} and a column per time.}
\item{survival_lower}{A matrix in column-major order. The \code{x} of a regression, a lasso or a prediction may be sparse.}
\item{survival_upper}{A matrix in column-major order. The \code{x} of a regression, a lasso or a prediction may be sparse.}
\item{incidence}{Under competing events, the chance that the modelled one has happened by then. \code{survival} is then the
chance that none has.}
\item{incidence_lower}{Under competing events, the chance that the modelled one has happened by then. \code{survival} is then the
chance that none has.}
\item{incidence_upper}{Under competing events, the chance that the modelled one has happened by then. \code{survival} is then the
chance that none has.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
