% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{screen_variants}
\alias{screen_variants}
\title{Screen variants}
\description{
Checks each variant's frequency against the panel's, and its sample size against its standard error.

Each list has one entry for each variant. Give \code{n}, or \code{cases} and \code{controls}.
}
\usage{
screen_variants(
  variants,
  ...,
  n = NULL,
  cases = NULL,
  controls = NULL,
  effects = NULL,
  se = NULL,
  frequencies = NULL,
  of_either_allele = NULL,
  panel_frequencies = NULL,
  panel_size = NULL
)
}
\arguments{
\item{variants}{How many variants there are.
Give a whole number.}
\item{...}{Not used. Give the other options by their full names.}
\item{n}{How many people the study had.
Give a number, or numbers.}
\item{cases}{Give a number, or numbers.}
\item{controls}{Give a number, or numbers.}
\item{effects}{Together, these show how many people each variant really had.
Give numbers.}
\item{se}{Together, these show how many people each variant really had.
Give numbers.}
\item{frequencies}{Of the effect allele in the study, with NaN where it is not known.
Give numbers.}
\item{of_either_allele}{Whether those may be of either allele, as minor allele frequencies are.
Give \code{TRUE} or \code{FALSE}.
The default is \code{FALSE}.}
\item{panel_frequencies}{Of the effect allele in a panel of \code{panel_size} people.
Give numbers.}
\item{panel_size}{Give a whole number.
The default is \code{500}.}
}
\value{
A list of those of these that apply.
\item{n}{The sample size to fit each variant with.}
\item{faults}{The variants to set aside.}
\item{notes}{What was done, in sentences.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
