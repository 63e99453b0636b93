% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{predictive_check}
\alias{predictive_check}
\title{Predictive check}
\description{
A posterior predictive check: do data simulated from the fit look like the real data?

A model, and the rows that it was fitted to, as they were given to \code{fit_regression}.
}
\usage{
predictive_check(
  model,
  x,
  y,
  ...,
  names = NULL,
  offset = NULL,
  weights = NULL,
  trials = NULL,
  status = NULL,
  strata = NULL,
  ties = NULL,
  cluster = NULL,
  seed = random_seed(),
  start = NULL,
  groupings = NULL
)
}
\arguments{
\item{model}{It must have draws, so it cannot be a lasso.
Give the \code{model} of a fit, or one from \code{\link{read_model}}.}
\item{x}{Give a matrix, or a data frame of numbers.}
\item{y}{Give numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{names}{The columns of \code{x}. Left out, they are the model's.
Give strings.}
\item{offset}{Give numbers.}
\item{weights}{Give numbers.}
\item{trials}{Give numbers.}
\item{status}{Give numbers.}
\item{strata}{Give a factor or a vector of labels.}
\item{ties}{Give \code{"efron"} or \code{"breslow"}.}
\item{cluster}{Give a factor or a vector of labels.}
\item{seed}{Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
\item{start}{Give numbers.}
\item{groupings}{Give a list, each item a list of \code{labels}, \code{name}, \code{slopes}.}
}
\value{
A list of those of these that apply.
\item{panels}{The one that fits worst is first.}
\item{rows}{How many rows were used: all, or an even spread of 2,000.}
\item{fits}{False if some count is further from its simulations than chance explains.}
\item{verdict}{One sentence.}
\item{curved}{The columns along which the outcome plainly does not follow a straight line, with the worst first.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
