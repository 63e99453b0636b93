# Reads the right of a formula. The core codes categories, products, logarithms and curves itself, so a term
# becomes an option that names columns, and not a block of model.matrix().

refuse_term <- function(term, reason) {
  refuse("The term ", if (is.language(term)) label_of(term) else term, " cannot be fitted: ", reason)
}

label_of <- function(expression) {
  if (is.name(expression)) as.character(expression) else deparse1(expression)
}

# The function that an expression calls, without its package.
head_of <- function(expression) {
  if (is.call(expression)) sub("^.*::", "", deparse1(expression[[1]])) else ""
}

# These mean something to lme4, mgcv, survival or brms that evaluating them would lose.
foreign_terms <- c(
  c("||", "te", "ti", "t2", "gp", "mo", "me", "mi", "cs", "Error"),
  c("cluster", "frailty", "frailty.gamma", "frailty.gaussian", "frailty.t", "pspline", "ridge", "tt")
)

without_smooth <- function(variable) {
  if (head_of(variable) != "s") {
    return(variable)
  }
  if (length(variable) != 2 || !is.null(names(variable))) {
    refuse_term(variable, "s() takes one predictor and no settings.")
  }
  variable[[2]]
}

# For each term, the expressions that it multiplies.
variables_of_terms <- function(terms) {
  variables <- as.list(attr(terms, "variables"))[-1]
  lapply(seq_along(labels(terms)), function(k) variables[attr(terms, "factors")[, k] > 0])
}

# The same, with the dot written out. terms() needs memory in the square of the number of columns, so it is
# shown only three that the formula does not name, and what it does with the first is done with the rest.
expand_terms <- function(formula, data) {
  unnamed <- if ("." %in% all.vars(formula[[3]])) setdiff(names(data), all.vars(formula))
  rest <- unnamed[-(1:3)]
  shown <- list2DF(sapply(setdiff(names(data), rest), function(name) NA, simplify = FALSE))
  terms <- variables_of_terms(stats::terms(formula, data = shown))
  if (length(rest) == 0) {
    return(terms)
  }
  symbols <- lapply(unnamed, as.name)
  more <- lapply(terms, function(term) {
    places <- match(vapply(term, label_of, ""), unnamed)
    if (identical(places, 1:2)) {
      utils::combn(symbols, 2, simplify = FALSE)
    } else if (identical(places[!is.na(places)], 1L)) {
      lapply(symbols[-(1:3)], function(symbol) replace(term, !is.na(places), list(symbol)))
    }
  })
  unique(c(terms, unlist(more, recursive = FALSE)))
}

# `a/b` is `a` and `a:b`, each of which is one grouping.
read_bar <- function(bar) {
  left <- stats::terms(stats::as.formula(call("~", bar[[2]])))
  if (attr(left, "intercept") == 0 || any(attr(left, "order") > 1)) {
    refuse_term(bar, "a cluster always has its own intercept, and may have slopes of single predictors.")
  }
  slopes <- vapply(variables_of_terms(left), function(term) label_of(term[[1]]), "")
  groupings <- variables_of_terms(stats::terms(stats::as.formula(call("~", bar[[3]]))))
  lapply(groupings, function(variables) list(term = bar, variables = variables, slopes = slopes))
}

# Returns the name and the recipe of the column that gives each combination of labels its own.
crossed <- function(variables) {
  recipe <- as.call(c(quote(base::interaction), variables, sep = ":", drop = TRUE, lex.order = TRUE))
  name <- paste(vapply(variables, label_of, ""), collapse = ":")
  stats::setNames(list(if (length(variables) == 1) variables[[1]] else recipe), name)
}

# The terms that are not predictors: recipes for their columns, and the options that name those.
read_special_terms <- function(written, roles) {
  variables <- as.list(attr(written, "variables"))[-(1:2)]
  heads <- vapply(variables, head_of, "")
  for (variable in variables[heads %in% foreign_terms]) {
    refuse_term(variable, "farrier has no such kind of term. See ?farrier for those that it has.")
  }
  if (attr(written, "intercept") == 0) {
    refuse_term("-1 or 0", "the intercept cannot be left out.")
  }
  for (variable in variables[heads == "offset"]) {
    if (!startsWith(label_of(variable), "offset(")) {
      refuse_term(variable, "write offset() without its package.")
    }
    roles$offset <- if (is.null(roles$offset)) variable[[2]] else call("+", roles$offset, variable[[2]])
  }
  singles <- unlist(Filter(function(term) length(term) == 1, variables_of_terms(written)))
  heads <- vapply(singles, head_of, "")
  strata <- unlist(lapply(singles[heads == "strata"], function(term) {
    if (!is.null(names(term))) {
      refuse_term(term, "strata() takes only columns.")
    }
    as.list(term)[-1]
  }))
  bars <- unlist(lapply(singles[heads == "|"], read_bar), recursive = FALSE)
  list(roles = roles, strata = strata, bars = bars, written = vapply(singles, label_of, ""))
}

# Returns `recipes`, the expression that makes each column, and the labels of the terms of each kind.
read_terms <- function(formula, data, roles, outcomes) {
  written <- stats::terms(formula, allowDotAsName = TRUE)
  special <- read_special_terms(written, roles)
  terms <- expand_terms(formula, data)
  # The dot leaves out the columns that play another part.
  parts <- c(special$roles, special$strata, unlist(lapply(special$bars, `[[`, "variables")))
  taken <- setdiff(c(unlist(lapply(parts, all.vars)), all.vars(formula[[2]])), special$written)
  is_wanted <- function(term) {
    !any(vapply(term, label_of, "") %in% taken) ||
      any(vapply(variables_of_terms(written), setequal, NA, term))
  }
  terms <- Filter(is_wanted, terms)

  singles <- Filter(function(one) !head_of(one) %in% c("strata", "|"), unlist(terms[lengths(terms) == 1]))
  recipes <- lapply(singles, without_smooth)
  names(recipes) <- vapply(recipes, label_of, "")
  smooth <- names(recipes)[vapply(singles, head_of, "") == "s"]
  is_written <- vapply(singles, label_of, "") %in% special$written
  recipes <- recipes[unique(c(names(recipes)[is_written], intersect(names(data), names(recipes))))]
  offsets <- lapply(as.list(attr(written, "variables"))[attr(written, "offset") + 1], list)
  model <- list(recipes = recipes, predictors = names(recipes), smooth = smooth, terms = c(terms, offsets))
  for (label in intersect(model$predictors, outcomes)) {
    refuse_term(label, "it is part of the outcome.")
  }
  model$pairs <- lapply(terms[lengths(terms) > 1], read_product, model$predictors)
  add_roles(model, special, outcomes)
}

read_product <- function(variables, predictors) {
  labels <- vapply(variables, label_of, "")
  term <- paste(labels, collapse = ":")
  if (length(labels) > 2) {
    refuse_term(term, "a product may have only two factors.")
  }
  if (any(vapply(variables, head_of, "") %in% c("s", "strata", "|"))) {
    refuse_term(term, "a curve, a stratum or a cluster cannot be part of a product.")
  }
  if (!all(labels %in% predictors)) {
    refuse_term(term, paste0("a product needs both its factors as terms. Write ", sub(":", " * ", term), "."))
  }
  labels
}

add_roles <- function(model, special, outcomes) {
  add_labels <- function(variables, term) {
    recipe <- crossed(variables)
    if (names(recipe) %in% c(names(model$recipes), outcomes)) {
      refuse_term(term, paste(names(recipe), "already plays another part in the formula."))
    }
    model$recipes <<- c(model$recipes, recipe)
    names(recipe)
  }
  if (length(special$strata) > 0) {
    model$roles$strata <- add_labels(special$strata, as.call(c(quote(strata), special$strata)))
  }
  for (bar in special$bars) {
    grouping <- add_labels(bar$variables, bar$term)
    model$roles$cluster <- c(model$roles$cluster, grouping)
    for (slope in bar$slopes) {
      if (!slope %in% model$predictors) {
        refuse_term(bar$term, paste("a slope that varies needs its mean too. Add the term", slope))
      }
      model$slopes <- c(model$slopes, list(c(slope, grouping)))
    }
  }
  for (role in names(special$roles)) {
    name <- label_of(special$roles[[role]])
    # The core gives a column one part, so a predictor that is also the offset is sent twice.
    if (name %in% c(model$predictors, outcomes)) {
      name <- sprintf("%s(%s)", role, name)
    }
    model$recipes[[name]] <- special$roles[[role]]
    model$roles[[role]] <- name
  }
  model
}

# `made` has the names of the columns that each recipe made.
term_options <- function(model, made) {
  columns <- function(labels) as.character(unlist(made[labels], use.names = FALSE))
  for (label in c(model$smooth, unlist(model$pairs), unlist(model$slopes), unlist(model$roles))) {
    if (length(made[[label]]) == 0) {
      refuse_term(label, "a sparse matrix can only be a term by itself.")
    }
  }
  pairs <- lapply(model$pairs, function(pair) {
    .mapply(c, unname(expand.grid(made[pair], stringsAsFactors = FALSE)), NULL)
  })
  options <- list(
    predictors = columns(model$predictors),
    smooth = columns(model$smooth),
    log = unname(model$logs),
    interactions = unlist(pairs, recursive = FALSE),
    slopes = unlist(lapply(model$slopes, function(pair) paste0(made[[pair[1]]], ":", pair[2])))
  )
  c(options, lapply(model$roles, columns))
}
