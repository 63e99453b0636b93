% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{scan_panel}
\alias{scan_panel}
\title{Scan panel}
\description{
Measures one piece of a panel, for \code{find_blocks}.
}
\usage{
scan_panel(
  genotypes,
  ...,
  window = NULL,
  overlap = NULL
)
}
\arguments{
\item{genotypes}{Neighbours on one chromosome, in order.
Give a list of \code{people}, \code{bytes}.}
\item{...}{Not used. Give the other options by their full names.}
\item{window}{How many variants apart a pair may be and still count toward \code{linkage}.
Give a whole number.
The default is \code{2000}.}
\item{overlap}{The first so many variants ended the last piece. They are here only as neighbours of the rest.
Give a whole number.
The default is \code{0}.}
}
\value{
A list of those of these that apply.
\item{frequencies}{Of the counted allele. NaN if everyone has the same genotype, so that it has no correlations.}
\item{linkage}{The sum of the squared correlations that a cut before it would lose. Add up those of pieces that
overlap.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
