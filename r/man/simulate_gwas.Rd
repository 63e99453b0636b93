% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{simulate_gwas}
\alias{simulate_gwas}
\title{Simulate gwas}
\description{
A study and an independent reference panel, from one population whose neighbouring variants are
correlated.
}
\usage{
simulate_gwas(
  ...,
  variants = NULL,
  causal = NULL,
  heritability = NULL,
  n = NULL,
  people = NULL,
  seed = random_seed()
)
}
\arguments{
\item{...}{Not used. Give the other options by their full names.}
\item{variants}{Give a whole number.
The default is \code{6000}.}
\item{causal}{How many of them have an effect.
Give a whole number.
The default is \code{15}.}
\item{heritability}{The share of the outcome's variance that those explain.
Give a number.
The default is \code{0.01}.}
\item{n}{How many people the study has.
Give a number.
The default is \code{100000}.}
\item{people}{How many the reference panel has.
Give a whole number.
The default is \code{1000}.}
\item{seed}{Give a whole number. By default it is drawn from R's generator, so that \code{\link{set.seed}} fixes it.}
}
\value{
A list of those of these that apply.
\item{effects}{What the study found, one variant at a time.}
\item{se}{What the study found, one variant at a time.}
\item{frequencies}{}
\item{truth}{}
\item{panel}{Some variants of a reference panel, as a PLINK .bed file holds them after its first three bytes.}
\item{n}{As it was given.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
