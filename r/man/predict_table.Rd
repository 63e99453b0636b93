% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{predict_table}
\alias{predict_table}
\title{Predict table}
\description{
Predicts a table's rows from a saved model, matching columns by name and categories by label.
}
\usage{
predict_table(
  table,
  model,
  ...,
  id = NULL,
  level = NULL,
  times = NULL,
  bounds = NULL,
  as_is = NULL,
  matrix = NULL,
  matrix_names = NULL
)
}
\arguments{
\item{table}{Give a data frame.}
\item{model}{From a regression or a curve, or its JSON text.
Give the \code{model} of a fit, or one from \code{\link{read_model}}.}
\item{...}{Not used. Give the other options by their full names.}
\item{id}{The column that names the rows. It is kept exactly as typed.
Give the name of a column.}
\item{level}{The probability of each interval.
Give a number.
The default is \code{0.95}.}
\item{times}{For a Cox model: the times by which to give the chance of no event. They make columns such as
\code{survival_365} and, under competing events, \code{incidence_365}.
Give numbers.}
\item{bounds}{What to put for numbers that are given as limits, such as <0.14 or 4+.
Give \code{"half"}, \code{"limit"}, \code{"labels"} or \code{"missing"}.}
\item{as_is}{The doubts to pass over, by the names that their questions give, such as \code{"missing-code"}.
Give strings.}
\item{matrix}{Further predictors, usually sparse, with a row for each of the table's.
Give a matrix, or a data frame of numbers.}
\item{matrix_names}{Those of its columns. Default \code{x1}, \code{x2}, ...
Give strings.}
}
\value{
A list of those of these that apply.
\item{summary}{What was predicted, in plain words.}
\item{tables}{Results by name, as data frames.
\describe{
\item{predictions}{The table's own columns, then the predictions and a status for every row.}
}}
\item{warnings}{About rows that were left out or filled, and columns that were absent.}
\item{methods}{For the methods section of a paper.}
\item{settings}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
