% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{screen_columns}
\alias{screen_columns}
\title{Screen columns}
\description{
Finds numbers that may not be measurements: codes for a missing value, row numbers and IDs.
}
\usage{
screen_columns(
  x,
  ...
)
}
\arguments{
\item{x}{Values that are not finite are passed over.
Give a matrix, or a data frame of numbers.}
\item{...}{Not used. Give the other options by their full names.}
}
\value{
A list of those of these that apply.
\item{codes}{}
\item{serial}{The columns that count the rows: whole numbers with no repeat and few gaps, in any order.}
\item{whole_numbers}{The columns that could be IDs: whole numbers, of which at least ten differ.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
