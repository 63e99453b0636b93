% Generated from core/schema.json by scripts/r/generate.ts. Edit the core's headers, not this.
\name{add_short_list}
\alias{add_short_list}
\title{Add short list}
\description{
\code{select_predictors} on the analysis's fit, and on its \code{fold} if it has one. \code{selection.model} is for
\code{predict_table}, and needs only the columns that it uses.
}
\usage{
add_short_list(
  analysis,
  ...,
  folds = NULL,
  max_size = NULL
)
}
\arguments{
\item{analysis}{Give the result of \code{\link{farrier}} or \code{\link{analyse_regression}}.}
\item{...}{Not used. Give the other options by their full names.}
\item{folds}{How many folds to make, unless the analysis has a \code{fold}. Default 5.
Give a whole number.}
\item{max_size}{The longest short list to try. Default 20, or fewer if there are few columns or rows.
Give a whole number.}
}
\value{
A list of those of these that apply.
\item{summary}{The answer in plain words, the main finding first.}
\item{answers}{The sentences of \code{summary}, by the question that each answers.}
\item{tables}{Results by name, as data frames. The first is the main one.
\describe{
\item{coefficients}{Any intercept or cutpoints; every predictor in the table's order, with a status; the interactions; and
any dispersion, sd of the clusters or learnt slab. Under \code{"multinomial"}, all that for each class in
turn.}
\item{groups}{The joint effect of each group of correlated predictors.}
\item{rows}{Each row's outcome, what was fitted to it, and its status. \code{loo} and \code{add_accuracy} add held-out
predictions.}
\item{credible_sets}{A row for each member of each credible set.}
\item{check}{The predictive check's counts, in the data and in data simulated from the fit.}
\item{ratios}{Odds, rate or hazard ratios, per unit and per standard deviation, if the family has them.}
\item{clusters}{With \code{cluster}: the intercept of each, about 0.}
\item{draws}{With \code{keep_draws}, in the form that R's posterior package reads.}
\item{sensitivity}{With \code{sensitivity}.}
\item{loo}{With \code{loo}: one row of scores.}
\item{accuracy}{From \code{add_accuracy}.}
\item{short_list}{From \code{add_short_list}: the held-out score of each length of list, between those of no predictor and of
all.}
\item{levels}{Each label of each category, against the rows that have its other labels.}
\item{curves}{With \code{smooth}: whether each predictor matters, and whether its effect bends.}
\item{smooths}{With \code{smooth}: each curve on a grid, about its mean, with its band.}
\item{effects}{With \code{effect_of}: the average difference and ratio.}
\item{causes}{The coefficients of each competing event.}
\item{short_coefficients}{From \code{add_short_list}: the coefficients of the short list's own model.}
}}
\item{warnings}{The fit's own, and those about rows and columns that were left out.}
\item{methods}{For the methods section of a paper.}
\item{fit}{}
\item{check}{}
\item{model}{For \code{predict_table}. It holds the labels of the categories and how to fill gaps, and survives
\code{saveRDS}.}
\item{request}{The options that \code{fit_regression} was given.}
\item{design}{The rows that were fitted.}
\item{fitted}{One per row of the design, as \code{mean} of \code{predict}. Under \code{"logistic"}, the probability of the event.}
\item{probabilities}{Under \code{"ordinal"} and \code{"multinomial"}: a row per row of the design, and a column per class.}
\item{roles}{The columns that played other parts, as the table spells them.}
\item{coding}{For two classes or a status: what counted as the event.}
\item{accuracy}{From \code{add_accuracy}.}
\item{selection}{From \code{add_short_list}.}
\item{clear}{The predictors that have a clear association with the outcome, with the surest first.}
\item{borderline}{Those whose interval ends too near to no effect to tell.}
}
\seealso{\link{farrier-package}, for errors, warnings and progress.}
