% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{find_blocks}
\alias{find_blocks}
\title{Find blocks}
\description{
Cuts each chromosome into blocks where that loses little correlation. Blocks grow where it is long-range,
and the rest make room, so that memory stays in proportion to the number of variants.
}
\usage{
find_blocks(
  linkage,
  chromosomes,
  ...,
  largest_block = NULL
)
}
\arguments{
\item{linkage}{From \code{scan_panel}, for all the variants.
Give numbers.}
\item{chromosomes}{How many of them each chromosome has, in order.
Give whole numbers.}
\item{...}{Not used. Give the other options by their full names.}
\item{largest_block}{The most variants in a block that is found from the panel. Default 6,000.
Give a whole number.}
}
\value{
A list of those of these that apply.
\item{sizes}{}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
