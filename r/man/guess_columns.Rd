% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{guess_columns}
\alias{guess_columns}
\title{Guess columns}
\description{
First guesses at the part that each column plays, from names and values, for a form to offer.
}
\usage{
guess_columns(
  table,
  ...,
  y = NULL,
  id = NULL
)
}
\arguments{
\item{table}{Give a data frame.}
\item{...}{Not used. Give the other options by their full names.}
\item{y}{The outcome or the estimates, if they are already chosen.
Give the name of a column.}
\item{id}{The column that names the rows, if that is known.
Give the name of a column.}
}
\value{
A list of those of these that apply.
\item{id}{The column that names the rows.}
\item{numeric_ids}{The columns of numbers that label or count the rows, and so measure nothing.}
\item{regression}{}
\item{means}{}
\item{curve}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
